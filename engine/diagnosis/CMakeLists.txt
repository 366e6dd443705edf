# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_diagnosis
    SOURCES
        barriers.cpp buildfaults.cpp buildlog.cpp errorcodes.cpp findingtext.cpp launchlimits.cpp programwordings.cpp
        checkwordings.cpp exchangewordings.cpp limitwordings.cpp profilerwordings.cpp wordings.cpp
        clusterwordings.cpp coursewordings.cpp insidewordings.cpp recordingwordings.cpp tuningwordings.cpp
        errors/extensionerrors.cpp errors/invalidarguments.cpp errors/invalidobjects.cpp errors/runtimeerrors.cpp
        machine/chain.cpp machine/commands.cpp machine/evidence.cpp machine/linuxfiles.cpp
        machine/driverrules.cpp machine/gpurules.cpp machine/loaderrules.cpp machine/poclrules.cpp
        machine/registrationrules.cpp machine/rules.cpp machine/windowsrules.cpp
        machine/driverwordings.cpp machine/installationwordings.cpp machine/windowswordings.cpp
    PUBLIC clwb_model)
if(WIN32)
    target_sources(clwb_diagnosis PRIVATE machine/gather_windows.cpp machine/registry_windows.cpp)
    target_link_libraries(clwb_diagnosis PRIVATE cfgmgr32 setupapi version)
else()
    target_sources(clwb_diagnosis PRIVATE machine/linuxmachine.cpp machine/linuxregistrations.cpp)
endif()

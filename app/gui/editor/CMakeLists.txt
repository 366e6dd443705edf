# SPDX-License-Identifier: GPL-3.0-or-later
clwb_library(clwb_editor MOC
    SOURCES
        brackets.cpp codeeditor.cpp completer.cpp diagnosticmarks.cpp document.cpp editing.cpp editoractions.cpp
        editorpage.cpp editortabs.cpp filewatcher.cpp findbar.cpp highlighter.cpp recoveryfile.cpp
        help/builtins.cpp help/execution.cpp help/images.cpp help/maths.cpp help/memory.cpp
    PUBLIC Qt6::Widgets clwb_model clwb_data ${SYNTAX_HIGHLIGHTING})

qt_add_resources(clwb_editor syntax
    PREFIX /org.kde.syntax-highlighting/syntax-addons
    BASE ${PROJECT_SOURCE_DIR}/resources/syntax
    FILES ${PROJECT_SOURCE_DIR}/resources/syntax/opencl-c.xml)

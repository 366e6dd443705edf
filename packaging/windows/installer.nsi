; SPDX-License-Identifier: GPL-3.0-or-later
; Installs for all users. installer.cmake gives TREE, VERSION and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel admin
ManifestDPIAware true

!include MUI2.nsh
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\CLWorkbench"
!define TYPE "CLWorkbench.Experiment"
!define PROGRAM "$INSTDIR\bin\clworkbench.exe"
!define MUI_ICON clworkbench.ico
!define MUI_UNICON clworkbench.ico

Name "CL Workbench"
OutFile "${OUTPUT}"
InstallDir "$PROGRAMFILES64\CL Workbench"
InstallDirRegKey HKLM "${ENTRY}" InstallLocation

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Russian

!macro AnnounceFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    SetShellVarContext all
    ; An earlier release goes first, so that none of its files stays behind.
    IfFileExists "$INSTDIR\uninstall.exe" 0 +2
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    SetOutPath "$INSTDIR"
    File /r "${TREE}/"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut /NoWorkingDir "$SMPROGRAMS\CL Workbench.lnk" "${PROGRAM}"

    WriteRegStr HKLM "Software\Classes\.clwb" "" "${TYPE}"
    WriteRegStr HKLM "Software\Classes\${TYPE}" "" "CL Workbench"
    WriteRegStr HKLM "Software\Classes\${TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKLM "Software\Classes\${TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKLM "${ENTRY}" DisplayName "CL Workbench"
    WriteRegStr HKLM "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKLM "${ENTRY}" DisplayIcon "${PROGRAM},0"
    WriteRegStr HKLM "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKLM "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKLM "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKLM "${ENTRY}" NoModify 1
    WriteRegDWORD HKLM "${ENTRY}" NoRepair 1
SectionEnd

; Users' settings, history and work stay.
Section Uninstall
    SetShellVarContext all
    !include "${TREE}.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\CL Workbench.lnk"

    ReadRegStr $0 HKLM "Software\Classes\.clwb" ""
    StrCmp $0 "${TYPE}" 0 +2
        DeleteRegKey HKLM "Software\Classes\.clwb"
    DeleteRegKey HKLM "Software\Classes\${TYPE}"
    DeleteRegKey HKLM "${ENTRY}"
    !insertmacro AnnounceFileTypes
SectionEnd

; The installer: for one user, with no administrator. build.py defines FOLDER, OUT, VERSION, NUMBERS
; and PUBLISHER. Games and settings are in $LOCALAPPDATA\solitario, which nothing here touches.

; Wine needs a second installation to run 32-bit programs, and NSIS for Windows makes only those.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif

!include FileFunc.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\solitario.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\solitario"
; Exit statuses. NSIS itself uses 1 for a cancel and 2 for a failure.
!define IN_USE 3
!define UNSUPPORTED 4

Name "Solitario"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\solitario"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
RequestExecutionLevel user
SetCompressor /SOLID lzma
ManifestDPIAware true
AllowSkipFiles off
AutoCloseWindow true
BrandingText " "

!define MUI_WELCOMEPAGE_TITLE "Solitario ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(farewell)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses, and the first serves for all others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Italian

LangString welcome ${LANG_ENGLISH} "Press Enter to install Solitario's seven games and start \
  playing, or Escape to leave. Any saved games and settings are kept."
LangString welcome ${LANG_ITALIAN} "Premi Invio per installare i sette giochi di Solitario e \
  cominciare a giocare, o Esc per uscire. Le partite salvate e le impostazioni restano."
LangString farewell ${LANG_ENGLISH} "Press Enter to remove Solitario. Your saved games and \
  settings are kept."
LangString farewell ${LANG_ITALIAN} "Premi Invio per rimuovere Solitario. Le partite salvate e le \
  impostazioni restano."
LangString in_use ${LANG_ENGLISH} "Solitario is running, so nothing has been changed. Close it, \
  then try again."
LangString in_use ${LANG_ITALIAN} "Solitario è aperto, quindi non è stato cambiato nulla. \
  Chiudilo e riprova."
LangString unsupported ${LANG_ENGLISH} "Solitario needs 64-bit Windows 10 or newer."
LangString unsupported ${LANG_ITALIAN} "Solitario richiede Windows 10 o successivo, a 64 bit."

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "Solitario"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 FileDescription "Solitario"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; A silent run shows no dialog, so the reason also goes to standard error.
!macro GiveUp status reason
  System::Call "kernel32::GetStdHandle(i -12) p .r0"
  FileWrite $0 "${reason}$\r$\n"
  SetErrorLevel ${status}
  Quit
!macroend

; Windows lets nobody write to a running program. Opening it to append changes nothing.
!macro RequireGameClosed
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(in_use)" /SD IDCANCEL IDRETRY`
      !insertmacro GiveUp ${IN_USE} "$(in_use)"
    ${EndIf}
  ${Loop}
!macroend

; Only what is ours, since /D may name a folder that holds other things.
!macro RemoveProgram
  ${If} ${FileExists} "$INSTDIR\_internal\solitario\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${PROGRAM}"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "$(unsupported)" /SD IDOK
    !insertmacro GiveUp ${UNSUPPORTED} "$(unsupported)"
  ${EndIf}
FunctionEnd

Section
  !insertmacro RequireGameClosed
  ; An older version's libraries must not be left among the new ones.
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  CreateShortcut "$SMPROGRAMS\Solitario.lnk" "${PROGRAM}"
  CreateShortcut "$SMPROGRAMS\Solitario doctor.lnk" "${PROGRAM}" "doctor"

  WriteRegStr HKCU "${ENTRY}" DisplayName "Solitario"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Function .onInstSuccess
  ${IfNot} ${Silent}
    Exec '"${PROGRAM}"'
  ${EndIf}
FunctionEnd

Section Uninstall
  !insertmacro RequireGameClosed
  !insertmacro RemoveProgram
  Delete "$INSTDIR\LICENCES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Solitario.lnk"
  Delete "$SMPROGRAMS\Solitario doctor.lnk"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd

; Inno Setup 6.3 or later. After PyInstaller:  iscc /DVersion=0.1.0 packaging\windows\installer.iss
#define Title "Pronunciation Tutor"

[Setup]
AppId=pronunciation-tutor
AppName={#Title}
AppVersion={#Version}
SourceDir=..\..
OutputDir=dist
OutputBaseFilename=pronunciation-tutor-setup
LicenseFile=LICENSE
DefaultDirName={autopf}\{#Title}
DisableProgramGroupPage=yes
; A teacher needs no administrator rights, and a technician may still install for every user.
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
UninstallDisplayIcon={app}\{#Title}.exe
SolidCompression=yes
WizardStyle=modern

[Tasks]
Name: desktopicon; Description: "{cm:CreateDesktopIcon}"

[InstallDelete]
; An earlier version's libraries and lessons. Learners' data and lab.yaml are never in here.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "dist\pronunciation-tutor\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\{#Title}"; Filename: "{app}\{#Title}.exe"
Name: "{autodesktop}\{#Title}"; Filename: "{app}\{#Title}.exe"; Tasks: desktopicon

[Run]
Filename: "{app}\{#Title}.exe"; Description: "{cm:LaunchProgram,{#Title}}"; Flags: nowait postinstall skipifsilent

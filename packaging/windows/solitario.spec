# PyInstaller's recipe for the program's folder. build.py runs it under Windows Python.
# A folder, because one single file would unpack itself at every start.
import json
from importlib.metadata import metadata
from pathlib import Path

from packaging.version import Version
from PyInstaller.utils.hooks import collect_data_files, collect_submodules
from PyInstaller.utils.win32 import versioninfo

from solitario import __version__


def is_needed(name: str) -> bool:
    # Windows 10 has its own C runtime.
    if name.lower().startswith(("api-ms-win-", "ucrtbase")):
        return False
    # Of the screen readers' libraries, only NVDA's has a licence to pass it on.
    if Path(name).parts[:2] == ("accessible_output2", "lib"):
        return Path(name).name == "nvdaControllerClient64.dll"
    return True


def version_resource() -> versioninfo.VSVersionInfo:
    """The name, publisher and version that Explorer and screen readers give for the program."""
    numbers = (*Version(__version__).release, 0, 0, 0)[:4]
    fields = {
        "ProductName": "Solitario",
        "CompanyName": metadata("solitario")["Author"],
        "FileDescription": "Solitario",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    strings = [versioninfo.StringStruct(*field) for field in fields.items()]
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            # United States English, in UTF-16.
            versioninfo.StringFileInfo([versioninfo.StringTable("040904B0", strings)]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [0x409, 0x4B0])]),
        ],
    )


analysis = Analysis(
    ["start.py"],
    # Our catalogues and chardet's models. The sounds are synthesised.
    datas=[*collect_data_files("solitario"), *collect_data_files("chardet")],
    # Each of these is imported by name, where PyInstaller cannot see it.
    hiddenimports=[
        *collect_submodules("solitario"),
        *collect_submodules("chardet"),
        *collect_submodules("jinxed.terminfo"),
        "accessible_output2.outputs",
        "pythoncom",
        "win32com.client.dynamic",
        "win32gui",
        "_cffi_backend",  # by miniaudio
    ],
    excludes=[
        *("ssl", "_ssl", "_hashlib"),  # OpenSSL: the game uses no network
        *("win32ui", "pywin", "tkinter"),  # windowing toolkits
        *("setuptools", "multiprocessing"),
        "ansicon",  # for consoles older than Windows 10
    ],
)
files = [entry for entry in analysis.binaries + analysis.datas if is_needed(entry[0])]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="solitario",
    version=version_resource(),
    icon="NONE",
    upx=False,
)
COLLECT(program, files, name="solitario", upx=False)

# For licences.py. A namespace package has "-" for its source, and no content.
sources = {source for _, source, _ in [*analysis.pure, *analysis.scripts, *files]} - {"-"}
sources.add(program.exefiles[0][1])  # PyInstaller's loader
work = Path(DISTPATH).parent
listed = [Path(source) for source in sorted(sources) if Path(source) != Path(SPECPATH, "start.py")]
listed = [path.relative_to(work) if path.is_relative_to(work) else path for path in listed]
(work / "bundled.json").write_text(json.dumps([path.as_posix() for path in listed], indent=1))

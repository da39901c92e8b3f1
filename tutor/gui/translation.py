"""The interface's own language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from tutor.paths import RESOURCES

TRANSLATIONS = RESOURCES / "translations"
# Each under its own name, so that it can be found from any other.
INTERFACE_LANGUAGES = {"en": "English", "zh_CN": "简体中文", "ru": "Русский"}


def apply_language(code: str) -> None:
    """Switch to one of `INTERFACE_LANGUAGES`, or with no code to the system's. Build widgets after this."""
    app = QCoreApplication.instance()
    assert app is not None
    wanted = QLocale(code) if code else QLocale.system()
    code = next((each for each in INTERFACE_LANGUAGES if QLocale(each).language() == wanted.language()), "en")
    QLocale.setDefault(wanted if QLocale(code).language() == wanted.language() else QLocale(code))
    for translator in app.findChildren(QTranslator):
        app.removeTranslator(translator)
        translator.setParent(None)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("tutor", str(TRANSLATIONS)), ("qtbase", qt_folder)) if code != "en" else ():
        translator = QTranslator(app)
        translator.load(f"{name}_{code}", folder)
        app.installTranslator(translator)

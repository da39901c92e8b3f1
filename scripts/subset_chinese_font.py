"""Cut the bundled Chinese font from Noto Sans CJK: `python -m scripts.subset_chinese_font FILE`.

FILE is NotoSansCJK-Regular.ttc, from Debian's fonts-noto-cjk. Run it when a text gains a rare character.
"""

import argparse
from contextlib import suppress
from itertools import product
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTCollection

from tutor.gui.theme import CHINESE_FAMILY
from tutor.paths import LESSONS, RESOURCES

FONT = RESOURCES / "fonts" / "TutorHan-Regular.otf"
_FIRST_CJK_CHARACTER = "\u2e80"
_COMMON_ROWS = (0xA1, 0xA3, *range(0xB0, 0xD8))  # of GB 2312: punctuation, and the 3,755 commonest characters
_FAMILY_NAMES, _POSTSCRIPT_NAME = (1, 4, 16), 6  # ids in the name table


def shipped_characters() -> set[str]:
    files = (path for root in (RESOURCES, LESSONS) for path in root.rglob("*"))
    texts = (path.read_text(encoding="utf-8") for path in files if path.suffix in (".ts", ".toml", ".yaml"))
    return {character for text in texts for character in text if _FIRST_CJK_CHARACTER <= character < "\uffff"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("collection", type=Path)
    fonts = TTCollection(parser.parse_args().collection, lazy=True).fonts
    font = next(font for font in fonts if font["name"].getDebugName(1) == "Noto Sans CJK SC")
    wanted = shipped_characters()
    for code in product(_COMMON_ROWS, range(0xA1, 0xFF)):
        with suppress(UnicodeDecodeError):  # the last row is not full
            wanted.add(bytes(code).decode("gb2312"))
    subsetter = Subsetter(Options(layout_features=[], hinting=False, name_IDs=["*"]))
    subsetter.populate(text="".join(wanted))
    subsetter.subset(font)
    # Under its own name, it would hide the whole font on a computer that has that.
    for record in font["name"].names:
        if record.nameID in (*_FAMILY_NAMES, _POSTSCRIPT_NAME):
            record.string = FONT.stem if record.nameID == _POSTSCRIPT_NAME else CHINESE_FAMILY
    font.save(FONT)


if __name__ == "__main__":
    main()

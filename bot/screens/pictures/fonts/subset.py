"""Make this folder's fonts from Debian's. README.md has the command."""

import subprocess
import sys
import tempfile
import unicodedata
from pathlib import Path

# Latin with every accent, Greek, Cyrillic, punctuation and currencies.
ALPHABETS = "20-24F,259,2BB-2BC,370-52F,1E00-1EFF,2010-2027,2030-203A,20A0-20BF,2122"
SIGNS = "∕★☆♤♡♢♧♪♀♂→←∞、。〃々〆〇〈〉《》「」『』【】〜・ー"
LETTERS = ("CJK UNIFIED", "HIRAGANA", "KATAKANA", "BOPOMOFO", "HANGUL SYLLABLE")
ENCODINGS = ("gb18030", "big5hkscs", "euc_kr")
"""Their two-byte characters: Simplified and Traditional Chinese, Hong Kong's own, and Korean."""
SIMPLIFIED_CHINESE = 2
"""Its number in the collection. The others differ in the regional forms of some strokes."""


def east_asian() -> str:
    letters = (c for c in map(chr, range(0x30000)) if unicodedata.name(c, "").startswith(LETTERS))
    return "".join(c for c in letters if any(len(c.encode(e, "ignore")) == 2 for e in ENCODINGS))


def subset(source: Path, name: str, *options: str) -> None:
    # With no outline, the glyph for a missing character is blank instead of a box.
    common = ("--no-notdef-outline", "--no-hinting", "--layout-features=", "--name-IDs=*")
    output = f"--output-file={Path(__file__).with_name(name)}"
    subprocess.run(["pyftsubset", str(source), output, *common, *options], check=True)


def main(fonts: Path) -> None:
    subset(fonts / "truetype/noto/NotoSans-Bold.ttf", "latin.ttf", f"--unicodes={ALPHABETS}")
    with tempfile.TemporaryDirectory() as folder:
        characters = Path(folder, "characters.txt")
        characters.write_text(east_asian() + SIGNS, "utf-8")
        subset(
            fonts / "opentype/noto/NotoSansCJK-Bold.ttc",
            "chinese.otf",
            f"--font-number={SIMPLIFIED_CHINESE}",
            f"--text-file={characters}",
        )


if __name__ == "__main__":
    main(Path(sys.argv[1] if sys.argv[1:] else "/usr/share/fonts"))

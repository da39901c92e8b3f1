"""The classes of the acoustic heads, and the way to them from CMUdict's and espeak's symbols."""

import re
import unicodedata

from tutor.acoustics.inventory import Inventory


def _pairs(text: str) -> dict[str, tuple[str, ...]]:
    return {key: tuple(values.split("+")) for key, values in (pair.split("=") for pair in text.split())}


ARPABET = {
    name: unit
    for name, (unit,) in _pairs(
        "AA=ɑ AE=æ AH=ʌ AO=ɔ AW=aʊ AY=aɪ EH=ɛ ER=ɝ EY=eɪ IH=ɪ IY=i OW=oʊ OY=ɔɪ UH=ʊ UW=u "
        "B=b CH=tʃ D=d DH=ð F=f G=ɡ HH=h JH=dʒ K=k L=l M=m N=n NG=ŋ P=p R=ɹ S=s SH=ʃ T=t TH=θ "
        "V=v W=w Y=j Z=z ZH=ʒ"
    ).items()
}
ENGLISH = Inventory(tuple(ARPABET.values())[:15], tuple(ARPABET.values())[15:])

# What each English sound is easily taken for; the likeliest stand twice.
NEIGHBOURS = _pairs(
    "ɛ=æ+æ+aɪ+ɪ+eɪ+ʌ i=ɪ+ɪ+eɪ ɪ=i+i+ɛ ɑ=æ+ʌ+oʊ æ=ɛ+ɛ+ɑ+ʌ u=ʊ+ʊ+oʊ ʊ=u+u+ʌ ɔ=aʊ+oʊ ʌ=ɑ+æ+ʊ eɪ=ɛ+i+aɪ "
    "oʊ=ɑ+u+aʊ aɪ=æ+ɛ+eɪ aʊ=ɑ+oʊ ɝ=ʌ+ɑ ŋ=n n=ŋ+l+m m=n θ=s+s+t+f ð=z+z+d+v v=w+w+b+f w=v l=ɹ+n+w "
    "ɹ=l+l+w s=ʃ+θ+z z=s+dʒ+ð ʃ=s+tʃ ʒ=ʃ+dʒ+z tʃ=ʃ+t dʒ=ʒ+z+j+tʃ p=b+f b=p+v f=p+h+θ t=d d=t+ð "
    "k=ɡ ɡ=k j=dʒ"
)

# Sounds that English lacks, with the English ones that stand in until the world head has learnt them.
_FOREIGN_VOWELS = _pairs("a=ɑ+æ+ʌ+aɪ e=eɪ+ɛ+ɪ o=oʊ+ɔ y=u+i+ɪ ø=ɝ+ʊ+ʌ+u ɯ=ʌ+ɪ+ʊ")
_FOREIGN_CONSONANTS = _pairs("x=h+k ʁ=ɡ+h+ɹ q=k r=ɹ+d+t ɕ=ʃ+s ts=s+t+tʃ")
STAND_INS = _FOREIGN_VOWELS | _FOREIGN_CONSONANTS
WORLD = Inventory((*ENGLISH.vowels, *_FOREIGN_VOWELS), (*ENGLISH.consonants, *_FOREIGN_CONSONANTS))

# espeak's other symbols; its Kyrgyz voice leaves some of its own ASCII names in the IPA.
_NEAREST = _pairs(
    "ə=ʌ ɐ=ʌ ɜ=ʌ ɒ=ɑ œ=ø ɵ=ø oe=ø ʉ=y ʏ=y ɨ=ɯ ɤ=ɯ ɾ=r β=b ʋ=v ɣ=ʁ χ=x X=x ɲ=n ɳ=n ç=ɕ ɭ=l ɫ=l ʎ=l "
    "ɟ=ɡ g=ɡ c=k ʂ=ʃ ʐ=ʒ ʑ=ʒ ʝ=j tɕ=tʃ dʑ=dʒ S=ʃ Z=ʒ tS=tʃ dZ=dʒ N=ŋ ee=e ss=s"
)
_MARKS = re.compile(r"[ˈˌː:ʲʰ^\[\-0-9\u0300-\u0326\u0328-\u036f]")


def from_arpabet(phones: tuple[str, ...]) -> list[str]:
    """Units, each vowel followed by its stress digit."""
    return [ARPABET[phone.rstrip("012")] + phone[len(phone.rstrip("012")) :] for phone in phones]


def bare(phone: str) -> str:
    return phone.rstrip("012")


def nearest_world_units(symbol: str) -> list[str] | None:
    """The world units of one IPA phoneme of any language, or None where it is like none of them."""
    plain = unicodedata.normalize("NFC", _MARKS.sub("", unicodedata.normalize("NFD", symbol)))
    units: list[str] = []
    for part in [plain] if plain in WORLD.index or plain in _NEAREST else plain:
        units += _NEAREST.get(part, (part,))
    return [unit for unit in units if unit] if set(units) <= set(WORLD.units) else None

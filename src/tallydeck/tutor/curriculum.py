"""Where each War variant belongs in school, in the order in which they are learned.

The codes are the Common Core's. Matching them to the games is our own judgement.
"""

from typing import NamedTuple


class Placing(NamedTuple):
    grades: range  # 0 is kindergarten
    codes: str


PATH = {
    "basic": Placing(range(2), "K.CC.C.7"),
    "addition": Placing(range(1, 3), "1.OA.C.6, 2.OA.B.2"),
    "subtraction": Placing(range(1, 3), "1.OA.C.6"),
    "missing-addend": Placing(range(1, 3), "1.OA.B.4, 1.OA.D.8"),
    "advanced-addition": Placing(range(1, 4), "1.OA.B.3, 2.NBT.B.5"),
    "product": Placing(range(3, 5), "3.OA.C.7"),
    "division": Placing(range(3, 5), "3.OA.B.6, 3.OA.C.7"),
    "advanced-product": Placing(range(3, 6), "3.OA.B.5, 4.NBT.B.5"),
    "fraction": Placing(range(4, 6), "4.NF.A.2"),
    "improper-fraction": Placing(range(4, 6), "4.NF.A.2"),
    "wild": Placing(range(5, 8), "5.OA.A.1"),
    "reverse-wild": Placing(range(6, 8), "6.NS.C.7c"),
    "integer-addition": Placing(range(7, 8), "7.NS.A.1"),
    "integer-product": Placing(range(7, 8), "7.NS.A.2a"),
    "advanced-wild": Placing(range(7, 8), "7.NS.A.3"),
}

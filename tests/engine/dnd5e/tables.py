"""A 5e table for a test: seats A, B, C and so on, of which the last deals, and an ante of 5."""

from tests.driving import Driver

FLUSH, TRIPS, NOTHING = "Ah Jh 8h 5h 2h", "Ks Kd Kc 4s 3d", "Qs 9d 7c 4d 2c"


class DrawDriver(Driver):
    def waiting(self):
        return "".join(self.table.seats[question.seat].name for question in self.game.questions)

    def holding(self, *hands):
        for seat, cards in zip(self.table.seats, hands, strict=True):
            self.hold(seat.name, cards)
        return self


def dealt(*seats, rolls=(), **rules):
    """Each seat is a dict of figures. The d20s for the deal are typed in, and default to 12."""
    sheets = [{"name": "ABCDEFG"[n], "stack": 100} | seat for n, seat in enumerate(seats)]
    keys = {"game": "dnd5e", "currency": "chips", "real_dice": True, "seats": sheets}
    table = DrawDriver(keys | rules)
    faces = rolls or [12] * len(seats)
    table.defaults(**{s["name"]: str(face) for s, face in zip(sheets, faces, strict=True)})
    return table


def plain(count, **rules):
    return dealt(*[{}] * count, **rules)

import multiprocessing
import random
import shutil
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec import structs

from engine.dens.entries import put, revised
from engine.dens.tables import table_at
from engine.errors import Refused
from engine.events import GM_VIEWER
from engine.recap.again import play_again
from engine.recap.ending import ending_of
from engine.rulebook.ruleset import GAMES, games_for, is_open
from engine.setup import read_setup
from engine.systems import SYSTEMS
from saves.characters.party import party_at
from saves.library import den_paths
from saves.library.dens import change_den
from saves.library.keeper import Keeper
from saves.library.opening import open_saved
from saves.savefile import identity_of, load_game
from tests.dens import GOOSE, PARTY, REGULARS, a_visit, finish, saved, sit_down, table, the_goose
from tests.random_play import assert_conserved, assert_worded


def stake(game, seat, name):
    what = ["iou"] if name is None else ["item", name]
    game.use("stake-item", [str(seat + 1), *what, "5gp"])


def test_a_den_is_founded_when_its_first_game_begins():
    sit_down().close()
    assert [(one.name, one.purse) for one in the_goose().regulars] == [
        ("Pike", 9000),
        ("Wren", 6000),
    ]
    assert not the_goose().visits


def test_a_finished_game_is_a_visit_and_undoing_its_end_takes_it_back():
    keeper = finish(sit_down())
    game, before = keeper.file.game, the_goose()
    nets = [seat.net for seat in game.table.seats]
    assert [(one.visits, one.net) for one in before.characters] == [(1, nets[0]), (1, nets[1])]
    assert [one.purse for one in before.regulars] == [9000 + nets[2], 6000 + nets[3]]
    game.undo()
    saved(keeper)
    assert not the_goose().characters + the_goose().opinions
    assert [one.purse for one in the_goose().regulars] == [9000, 6000]
    game.redo()
    saved(keeper).close()
    assert the_goose() == before


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_played_in_a_den_and_gone_back_to(game):
    system = {"system": "dnd5e"} if is_open(game) else {}
    first = a_visit(table(game, **system))
    den = the_goose()
    again = a_visit(table_at(den, {"seats": [one.seat_keys for one in party_at(den)]}), seed=2)
    assert_conserved(again)
    assert_worded(again)
    assert the_goose().rules == den.rules
    nets = first.table.seats[0].net + again.table.seats[0].net
    assert (the_goose().characters[0].visits, the_goose().characters[0].net) == (2, nets)


def test_any_game_of_its_system_can_be_played_there_at_its_stakes():
    a_visit(table(system="dnd5e", min_bet="2gp"))
    for game in games_for(SYSTEMS["dnd5e"]):
        rules = read_setup(table_at(the_goose(), {"game": game, "seats": PARTY})).rules
        assert all(getattr(rules, key) == amount for key, amount in rules.at_stakes(200).items())


def test_a_table_of_another_system_or_coin_is_refused():
    a_visit(table(system="dnd5e"))
    with pytest.raises(Refused, match="is a den for D&D 5e characters"):
        sit_down(table("savage-worlds"))
    with pytest.raises(Refused, match="plays for gp"):
        sit_down(table(currency="$", seats=[{"name": "Ann"}]))


def test_a_game_from_no_den_can_be_kept_as_one_and_is_then_kept_up_to_date():
    keeper = finish(sit_down({"game": "poker", "seats": PARTY + REGULARS}))
    assert not den_paths()
    keeper.keep_as_den(GOOSE)
    keeper.close()
    assert [len(the_goose().visits), len(the_goose().regulars)] == [1, 2]
    keeper = Keeper(open_saved(keeper.file.path))
    keeper.file.game.undo()
    saved(keeper).close()
    assert not the_goose().visits


def test_debts_carried_into_the_next_game_are_counted_once():
    keeper = sit_down(table(hands_to_play=1))
    for seat in range(4):
        stake(keeper.file.game, seat, None)
    game = finish(keeper).file.game
    debts = the_goose().debts
    assert debts
    keeper.move_to(keeper.file.path.with_stem("next"), play_again(game, 2, ["debts"]))
    finish(keeper).close()
    assert (the_goose().debts, len(the_goose().visits)) == (debts, 2)


def test_a_damaged_den_stops_no_game_and_is_written_once_it_is_mended():
    keeper, [path] = sit_down(), den_paths()
    good = path.read_text()
    path.write_text(damaged := good.replace("[[regulars]]", "[[regulars]", 1))
    assert "The den is not up to date" in finish(keeper).close()
    assert (den_paths(), path.read_text()) == ([path], damaged)
    path.write_text(good)
    Keeper(open_saved(keeper.file.path)).close()
    assert len(the_goose().visits) == 1


def test_games_that_end_at_once_lose_nothing(tmp_path):
    a_visit()
    forking = multiprocessing.get_context("fork")
    ready, keepers = forking.Barrier(3), [sit_down(seed=seed) for seed in range(3)]
    for keeper in keepers:
        keeper.file.game.autoplay()
    jobs = [forking.Process(target=lambda k=k: (ready.wait(), saved(k))) for k in keepers]
    for job in jobs:
        job.start()
    for job in jobs:
        job.join()
    for keeper in keepers:
        keeper.file.close()
    assert [(one.visits, len(the_goose().visits)) for one in the_goose().characters] == [(4, 4)] * 2


class Killed(BaseException):
    pass


class Campaign:
    """Plays at random, and keeps its own books from the saves alone."""

    def __init__(self, seed, monkeypatch):
        self.rng, self.patch = random.Random(seed), monkeypatch
        self.saves, self.order, self.stood = [], [], {}
        self.names = iter(f"Name {n}" for n in range(999))

    def new_visit(self):
        keys = table(hands_to_play=1) if not self.saves else table_at(the_goose(), {"seats": PARTY})
        keeper = sit_down(keys | {"den": GOOSE}, self.rng.randrange(999))
        self.saves.append(keeper.file.path)
        keeper.close()
        self.play_on(keeper.file.path, to_the_end=self.rng.random() < 0.7)

    def resume(self):
        self.play_on(self.rng.choice(self.saves), to_the_end=self.rng.random() < 0.8)

    def copy(self):
        path = self.rng.choice(self.saves)
        self.saves.append(Path(shutil.copy(path, path.with_stem(f"copy-{len(self.saves)}"))))

    def rename(self):
        def change(den):
            one = self.rng.choice(den.people)
            den = put(den, structs.replace(one, name=next(self.names)), one)
            return revised(den, {"name": next(self.names)})

        change_den(GOOSE, change)

    def play_on(self, path, *, to_the_end):
        keeper, rng = self.opened(path), self.rng
        game = keeper.file.game
        if game.table.finished:
            undone = self.books(game)
            while len(game.history.moments) > 1:
                game.undo()
            if self.stood.get(identity_of(game)) == undone:
                del self.stood[identity_of(game)]
        with suppress(Refused):
            while game.view(GM_VIEWER, log=0).stage == "At the door":
                game.answer(game.questions[0].id, rng.choice(game.questions[0].options).value)
            if not game.table.items:
                stake(game, rng.randrange(4), rng.choice([None, "the map", "a ring"]))
            game.use("figures", [str(rng.randint(1, 4)), "name", next(self.names)])
        saved(keeper)
        if to_the_end:
            game.autoplay()
        with self.patch.context() as patch, suppress(Killed):
            if rng.random() < 0.3:
                self.die_at_a_write(patch)
            saved(keeper)
        keeper.file.close()
        if game.table.finished and not load_game(path).table.finished:
            self.play_on(path, to_the_end=True)
        elif game.table.finished:
            self.stood[identity_of(game)] = self.books(game)
            self.order += [identity_of(game)] * (identity_of(game) not in self.order)
            self.opened(path).close()

    def opened(self, path):
        keeper = Keeper(open_saved(path))
        if keeper.file.game.table.finished:
            self.stood.setdefault(identity_of(keeper.file.game), self.books(keeper.file.game))
        return keeper

    def die_at_a_write(self, patch):
        left, replace = [self.rng.randrange(4)], Path.replace

        def dying(path, target):
            left[0] -= 1
            if left[0] < 0:
                raise Killed
            return replace(path, target)

        patch.setattr(Path, "replace", dying)

    def books(self, game):
        seats, door = game.table.seats, game.table.memory.door
        owed = Counter()
        for seat in seats:
            owed[seat.index] = sum(ending_of(game, "").outcomes[seat.index].takings.owes.values())
        for debt in door.paid:
            owed.update({debt.debtor: -debt.amount, debt.creditor: debt.amount})
        won = {i.name: i.holder for i in game.table.items if not i.iou and i.holder != i.giver}
        money = [seat.net + door.from_the_house.get(seat.index, 0) for seat in seats]
        return money, owed, won

    def check(self):
        den, stood = the_goose(), [self.stood[one] for one in self.order if one in self.stood]
        ids = ["ann", "bo", "pike", "wren"]
        people = {one.known_as[0].lstrip("~"): one for one in den.people}
        assert {visit.id for visit in den.visits} == self.stood.keys()
        assert len(den.people) <= 4
        for seat, who in enumerate(ids):
            if one := people.get(who):
                has = one.net if seat < 2 else one.purse - one.usual
                assert has == sum(money[seat] for money, _, _ in stood)
                owes = (
                    d.amount * ((d.debtor == one.id) - (d.creditor == one.id)) for d in den.debts
                )
                assert sum(owes) == sum(owed[seat] for _, owed, _ in stood)
        assert {one.visits for one in den.characters} <= {len(stood)}
        holders = {name: people[ids[seat]].id for _, _, won in stood for name, seat in won.items()}
        assert {one.name: one.holder for one in den.items} == holders


@pytest.mark.parametrize("seed", [18, 22])
def test_each_visit_is_counted_once_as_it_finally_stood(seed, monkeypatch):
    campaign = Campaign(seed, monkeypatch)
    campaign.new_visit()
    acts = [campaign.new_visit, campaign.resume, campaign.resume, campaign.copy, campaign.rename]
    for _ in range(16):
        campaign.rng.choice(acts)()
        campaign.check()

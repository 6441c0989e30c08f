import pytest

from tests.support.reading import has_key, key


async def test_the_lobby_states_the_three_surprises_and_every_option(rig):
    chat, _ = await rig.lobby("Ann")
    lobby = rig.board(chat)
    for surprise in ("3 is the highest", "♦️4 opens", "can beat a play must"):
        assert surprise in lobby.text
    assert len(lobby.keys) == 3 + 11


async def test_the_host_sets_every_option_by_tapping(rig):
    chat, (ann,) = await rig.lobby("Ann")
    for label in [k.label for k in rig.board(chat).keys[4:]]:
        await rig.press(ann, rig.board(chat), label)
    assert (await rig.table_of(ann)).options.values() == {
        "players": 4,
        "first_lead": "first_deal",
        "scoring": "pairwise",
        "cap": 50,
        "cap_on": "net",
        "deals": 1,
        "must_beat": False,
        "last_card_rule": False,
        "clock": 120,
        "level": "hard",
        "hints": True,
    }
    assert "past 100 deals" in rig.board(chat).text


async def test_a_double_tap_on_an_option_steps_it_once(rig):
    chat, (ann,) = await rig.lobby("Ann")
    lobby = rig.board(chat)
    cap = key(lobby, "Cap 30")
    await rig.press(ann, lobby, cap)
    await rig.press(ann, lobby, cap)
    assert has_key(rig.board(chat), "Cap 50")


async def test_tapping_the_cap_away_sets_a_number_of_deals(rig):
    chat, (ann,) = await rig.lobby("Ann", cap="100")
    await rig.press(ann, rig.board(chat), "Cap 100")
    assert has_key(rig.board(chat), "No cap")
    assert has_key(rig.board(chat), "10 deals")


async def test_a_chat_remembers_its_last_choices(rig):
    chat, (ann,) = await rig.match("Ann", players="3", cap="50")
    await rig.command(ann, chat, "end")
    await rig.command(ann, chat, "new")
    assert has_key(rig.board(chat), "3 players")
    assert has_key(rig.board(chat), "Cap 50")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"players": "3", "scoring": "pairwise"}, "Pairwise scoring needs four players"),
        ({"cap": "none"}, "needs a number of deals"),
        ({"deals": "101"}, "deals can be: 1-100 / none"),
    ],
)
async def test_an_impossible_option_opens_nothing(rig, options, reason):
    ann, chat = rig.person("Ann"), rig.group()
    await rig.command(ann, None, "help")
    assert reason in await rig.command(ann, chat, "new", **options)
    assert rig.messages(chat) == []


async def test_options_may_be_typed_loosely(telegram):
    ann, chat = telegram.person("Ann"), telegram.group()
    await telegram.command(ann, None, "help")
    assert "no option “jokers”" in await telegram.command(ann, chat, "new", "jokers=2")
    await telegram.command(ann, chat, "new", "3 ５０ Must-Beat: off")
    rules = (await telegram.table_of(ann)).options.rules
    assert (rules.players, rules.cap, rules.must_beat) == (3, 50, False)


async def test_a_chat_holds_one_table_and_a_player_sits_at_one(rig):
    chat, (_, bo) = await rig.lobby("Ann", "Bo")
    assert "already has a table" in await rig.command(bo, chat, "new")
    other, _ = await rig.lobby("Cai")
    assert "another table" in await rig.press(bo, rig.board(other), "Join")
    assert "Bo" not in rig.board(other).text


async def test_only_the_host_or_an_admin_sets_options_and_deals(rig):
    admin = rig.person("Admin")
    chat, (_, bo) = await rig.lobby("Ann", "Bo", chat=rig.group(admins=[admin]))
    assert "Only the host" in await rig.press(bo, rig.board(chat), "Cap 30")
    assert "Only the host" in await rig.command(bo, chat, "deal")
    await rig.press(admin, rig.board(chat), "Deal")
    assert "Deal 1" in rig.board(chat).text


async def test_deal_gives_empty_seats_to_computers(rig):
    chat, _ = await rig.match("Ann", "Bo")
    assert "🟩 Computer 3 · 13 cards" in rig.board(chat).text


async def test_a_lobby_passes_to_the_next_player_and_closes_when_empty(rig):
    chat, (ann, bo) = await rig.lobby("Ann", "Bo")
    await rig.press(ann, rig.board(chat), "Leave")
    assert "🟥 Bo · host" in rig.board(chat).text
    assert not any("You have a seat" in m.text for m in rig.messages(ann))
    await rig.command(bo, chat, "leave")
    assert "Everyone left" in rig.newest(chat).text


async def test_five_people_joining_three_seats_at_once(rig):
    chat, (ann,) = await rig.lobby("Ann")
    others = [rig.person(f"P{n}") for n in range(5)]
    for user in others:
        await rig.command(user, None, "help")
    lobby = rig.board(chat)
    answers = await rig.act(*(rig.world.press(u, lobby, key(lobby, "Join")) for u in others))
    assert len((await rig.table_of(ann)).seats) == 4
    assert sum("Every seat is taken" in answer.text for answer in answers) == 2


async def test_a_deep_link_completes_the_join_of_someone_new(telegram):
    chat, _ = await telegram.lobby("Ann")
    bo = telegram.person("Bo")
    assert "You have a seat" in await telegram.press(bo, telegram.board(chat), "Join")
    assert "🟦 Bo" in telegram.board(chat).text
    assert (await telegram.table_of(bo)).members.popitem()[1].chat_id is not None


async def test_a_typed_join_from_someone_new_gets_a_link_that_completes_it(telegram):
    chat, _ = await telegram.lobby("Ann")
    bo = telegram.person("Bo")
    await telegram.command(bo, chat, "join")
    link = telegram.newest(chat, "Open our DM")
    await telegram.act(telegram.world.press(bo, link, link.keys[0]), events=0)
    assert "🟦 Bo" in telegram.board(chat).text


async def test_each_thread_or_topic_has_a_table_of_its_own(rig):
    group = rig.group()
    threads = [rig.world.add_thread(group, title) for title in ("one", "two")]
    await rig.match("Ann", chat=threads[0])
    await rig.lobby("Bo", chat=threads[1])
    assert "Ann ◀" in rig.board(threads[0]).text
    assert "Bo · host" in rig.board(threads[1]).text
    assert rig.messages(group) == []


async def test_a_practice_table_lives_in_the_dm_and_is_set_aside_for_friends(rig):
    bo = rig.person("Bo")
    await rig.command(bo, None, "new")
    await rig.press(bo, rig.newest(bo, "Deal"), "Deal")
    assert rig.panel(bo).text.startswith("Practice · Deal 1 · Your turn\n")

    chat, _ = await rig.lobby("Ann")
    await rig.press(bo, rig.board(chat), "Join")
    assert "another table" in await rig.press(bo, rig.panel(bo), "Resume")
    await rig.command(bo, chat, "leave")
    await rig.press(bo, rig.panel(bo), "Resume")
    assert "Your turn" in rig.panel(bo).text


async def test_an_invitation_pasted_as_text_in_a_dm_takes_a_seat(rig):
    chat, (ann,) = await rig.lobby("Ann")
    bo = rig.person("Bo")
    await rig.say(bo, f"/join {(await rig.table_of(ann)).code.lower()}")
    assert "🟦 Bo" in rig.board(chat).text


async def test_an_invitation_from_someone_new_in_another_group_seats_them_by_link(telegram):
    _, (ann,) = await telegram.lobby("Ann")
    bo, guests = telegram.person("Bo"), telegram.group("guests")
    await telegram.command(bo, guests, "join", (await telegram.table_of(ann)).code)
    link = telegram.newest(guests, "Open our DM")
    await telegram.act(telegram.world.press(bo, link, link.keys[0]), events=0)
    assert "🟦 Bo" in telegram.board(guests).text
    table = await telegram.table_of(bo)
    assert table.seats[1].chat_id == table.boards[1].chat.id

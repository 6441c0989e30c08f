"""A table that differs only in what one reader may not know."""

from dataclasses import replace

from bot.game import Deal
from bot.tables.passing import may_pass_until_lead


def rearranged(table, keeper, random):
    """The same table, with the unplayed cards of every seat but one shuffled among them.

    So are any undealt cards, as far as the lowest card dealt stays with the seat that opened.
    Those seats' picks change too, and whether they are passing until the next lead.
    """
    deal = table.match.deal
    seats = [seat for seat in range(len(deal.hands)) if seat != keeper]
    hands, dealt = _shared_out(deal, seats, random)
    while deal.public.rules.undealt and not _opens_alike(deal, dealt):
        hands, dealt = _shared_out(deal, seats, random)
    for seat in seats:
        panel = replace(table.seats[seat].panel, picks=tuple(sorted(hands[seat][:2])))
        passing = may_pass_until_lead(deal.public) and random.random() < 0.5
        table = table.with_seat(seat, panel=panel, passes_until_lead=passing)
    deal = replace(deal, hands=tuple(hands), dealt=tuple(dealt))
    return replace(table, match=replace(table.match, deal=deal))


def _shared_out(deal, seats, random):
    rules, opening = deal.public.rules, deal.public.moves[:1]
    sort, height = rules.ranking.sort, rules.ranking.height
    # Without this floor, an opening with a high card would take very many tries.
    floor = height[opening[0].cards[0]] if opening and deal.public.opens_with_4d else 0
    undealt = [
        card for card in sort(set(rules.deck).difference(*deal.dealt)) if height[card] >= floor
    ]
    hidden = [card for seat in seats for card in deal.hands[seat]] + undealt
    random.shuffle(hidden)
    hands, dealt = list(deal.hands), list(deal.dealt)
    for seat in seats:
        hands[seat] = sort(hidden.pop() for _ in deal.hands[seat])
        dealt[seat] = sort({*deal.dealt[seat]} - {*deal.hands[seat]} | {*hands[seat]})
    return hands, dealt


def _opens_alike(deal, dealt):
    public = deal.public
    return (
        not public.opens_with_4d or Deal.begin(public.rules, dealt).public.leader == public.leader
    )

"""A table that differs only in what one reader may not know."""

from dataclasses import replace

from bot.tables.passing import may_pass_until_lead


def rearranged(table, keeper, random):
    """The same table, with the unplayed cards of every seat but one shuffled among them.

    Those seats' picks change too, and whether they are passing until the next lead.
    """
    deal, sort = table.match.deal, table.match.rules.ranking.sort
    seats = [seat for seat in range(len(deal.hands)) if seat != keeper]
    hidden = [card for seat in seats for card in deal.hands[seat]]
    random.shuffle(hidden)
    hands, dealt = list(deal.hands), list(deal.dealt)
    for seat in seats:
        hands[seat] = sort(hidden.pop() for _ in deal.hands[seat])
        dealt[seat] = sort({*deal.dealt[seat]} - {*deal.hands[seat]} | {*hands[seat]})
        panel = replace(table.seats[seat].panel, picks=tuple(sorted(hands[seat][:2])))
        passing = may_pass_until_lead(deal.public) and random.random() < 0.5
        table = table.with_seat(seat, panel=panel, passes_until_lead=passing)
    deal = replace(deal, hands=tuple(hands), dealt=tuple(dealt))
    return replace(table, match=replace(table.match, deal=deal))

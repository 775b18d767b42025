"""The words for each kind of reason. The reason modules decide which of them are true."""

from typing import NamedTuple


class Reason(NamedTuple):
    kind: str
    text: str


def say(kind: str, **facts: str) -> Reason:
    text = SENTENCES[kind].format(**facts)
    return Reason(kind, text[0].upper() + text[1:])


SENTENCES = {
    "general": "No one thing decides it, but this comes out best on average.",
    "habit": "It is what this level's rules of thumb give here.",
    # Bids. {strength} reads "with hearts as trump you have two trumps and one side ace".
    "alone": "{strength}: worth a try at all five tricks, for four points.",
    "alone for game": "{strength}, and all five tricks alone would win the game.",
    "march wins": "{strength}, and going alone adds nothing this close to the game.",
    "needs partner": "{strength}: enough to bid, but you want your partner's help.",
    "stuck": "You must name a suit, and {strength}.",
    "assist": "{strength}, and your partner gets the {upcard}.",
    "strong": "{strength}: a good start on three tricks.",
    "next": "{strength}, and a dealer who turns a card down seldom has a jack of its colour.",
    "block": "{strength}, but a euchre cannot lose you the game, and their lone march could.",
    "thin": "{strength}: a thin hand, but passing lets the other side choose and comes out worse.",
    "wait": "If it is turned down you speak first, and in {suits} you have {holding}.",
    "gift": "Ordering gives {dealer} the {upcard}, while you have {holding}.",
    "weak": "{strength}: too little to count on three tricks.",
    "close": "{strength}, but from this seat a bid risks more than it gains.",
    # Under house rules.
    "no order": "Natural trump is on, and no card in your hand is a printed {suit}.",
    "no call": "Natural trump is on, and every card in your hand is a printed {suit}.",
    "forced alone": "{strength}: enough to order up, though the Canadian loner makes you go alone.",
    "cannot assist": "{strength}, but under the Canadian loner you could bid only by going alone.",
    "misdeal": "You have no king, queen or jack, and a new deal costs your side nothing.",
    "misdeal over under": "Three new cards would seldom save this hand, and a new deal is free.",
    "under": "Nines and tens seldom win a trick, and the three undealt cards are likely better.",
    "under anyway": "It costs you {lost}, but the three undealt cards are worth more on average.",
    "under over misdeal": "Three new cards make this deal worth more to your side than a new one.",
    "under keeping": "It keeps the {kept}, which is a trump if the upcard is ordered up.",
    "keep trumps": "If {suits} are ordered up, going under would have cost you {lost}.",
    "play on": "With {suits} as trump you have {holding}, and this hand is worth keeping.",
    "defend alone": "You have {holding}: a real chance of three tricks alone, for four points.",
    "euchre wins": "A euchre with your partner wins the game, so defending alone adds nothing.",
    "defend together": "You have {holding}, so you want your partner's help against the loner.",
    # Cards. {card} is the one chosen, and {best} the one that is winning the trick.
    "last card": "It is your last card.",
    "forced": "You must follow suit, and it is your only {led_one}.",
    "settled": "The points for this hand are settled, so no card can change them.",
    "all trumps": "You hold nothing but trumps, so the lowest that you may drop goes.",
    "discard void": "It leaves you with no {suits}, so you can trump when they are led.",
    "discard lowest": "Outside trump you hold nothing lower than the {card}.",
    "discard spare": "It is your lowest {suit}, and you keep the {kept}.",
    "last trumps": "Nobody else has a trump left, so your {card} is sure to win.",
    "top trump": "No trump still out can beat your {card}, and leading it draws out the others.",
    "trump to partner": "Your partner made trump, and leading one draws out the other side's.",
    "draw for ace": "Leading trump draws out theirs, so your {kept} is less likely to be trumped.",
    "force trump": "They must spend a higher trump to beat it, and you have another left.",
    "two for one": "A trump lead can take a trump from both of the makers, for one of yours.",
    "sure winner": "Nobody else has a trump or a higher {suit}, so your {card} is sure to win.",
    "top of suit": "No {suit} still out beats your {card}, so it wins unless it is trumped.",
    "partner ruffs": "Your partner has no {suits} left, and may be able to trump.",
    "save ace": "It keeps your {kept} back, to stop the lone maker on a later trick.",
    "lead singleton": "It is your only {suit}, so you can trump that suit next time.",
    "save trumps": "Leading a {suit} keeps your {kept} for a later trick.",
    "lead low": "Leading a low {suit} keeps your {kept} for later.",
    "lead high": "It is your best {suit}, so it may win or force out a better card.",
    "hold winner": "It keeps your {kept}, the best of its suit, for a later trick.",
    "no winner": "You have no trump and no top card, so this leaves the trick to your partner.",
    "must overtake": "Every card that you may play beats your partner's, so use the lowest.",
    "take lead": "Your side has the trick either way, and winning it yourself gives you the lead.",
    "cheap win": "No opponent plays after you, and no lower card of yours wins the trick.",
    "protect": "Your partner's {best} can be beaten, and {threat} has yet to play.",
    "overtrump": "{leader} has trumped, but your {card} is a higher trump.",
    "trump high": "You have no {led}, and a high trump is harder for {threat} to beat.",
    "ruff": "You have no {led}, so you can trump the {best}.",
    "top card": "No {suit} still out can beat your {card}.",
    "contest": "It beats the {best}, so {threat} would need a better card to win.",
    "partner winning": "Your partner's {best} is winning so far, so save your strength.",
    "guard left": "With a second trump to give up, your left bower cannot be caught by the right.",
    "partner behind": "Your partner has yet to play, so you can save your strength for later.",
    "hold trumps": "Trumping here would leave you {left} for the tricks to come, so hold back.",
    "hold back": "Playing low keeps your {kept} for a later trick.",
    "throw void": "Throwing your only {suit} lets you trump that suit later.",
    "cannot win": "You cannot beat the {best}, so give up your lowest card.",
    "keep winner": "Throwing it keeps your {kept}, which no card of its suit can beat.",
    "dead suit": "Nobody else has a {suit} to lead, so keep your other cards.",
    "throw spare": "You can spare a low {suit}, and still keep the {kept}.",
    "keep guard": "It leaves your {kept} a second card of its suit, to give up to a higher one.",
}

"""The cards as they are drawn."""

from itertools import combinations

from table.engine import ALL_CARDS, small_cards
from tests.servers import ROOT

SPRITE = (ROOT / "table/static/table/cards.svg").read_text()
# Each card is painted in one colour, so that a figure which was only recoloured would match.
PIXELS = """async ([sprite, cards]) => Promise.all(cards.map(async (card) => {
  const picture = new Image();
  const drawn = sprite.replace("<svg", '<svg viewBox="42 0 58 87" width="29" height="44"')
    .replace("</svg>", `<use href="#${card}"/></svg>`);
  picture.src = `data:image/svg+xml,${encodeURIComponent(drawn)}`;
  await picture.decode();
  const pen = new OffscreenCanvas(29, 44).getContext("2d");
  pen.drawImage(picture, 0, 0);
  return [...pen.getImageData(0, 0, 29, 44).data];
}))"""
GAPS = """(card) => {
  const [, rank, suit, ...rest] = document.getElementById(card).cloneNode(true).children;
  const pips = rest.flatMap((part) => {
    const group = document.querySelector(part.getAttribute("href"));
    return group.matches("g") ? [...group.cloneNode(true).children] : [part];
  });
  const parts = [rank, suit, ...pips];
  document.querySelector("svg").append(...parts);
  const boxes = parts.map((part) => part.getBBox());
  const gap = (a, b) => Math.max(
    a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height,
  );
  const [index, others] = [boxes.slice(0, 2), boxes.slice(2)];
  return [pips.length, Math.min(...others.flatMap((pip) => index.map((part) => gap(pip, part))))];
}"""
HALF_A_STROKE = 2.75  # of the rank, which its box leaves out


def share_that_differs(one, other):
    pixels = [
        zip(one[at : at + 3], other[at : at + 3], strict=True) for at in range(0, len(one), 4)
    ]
    return sum(max(abs(a - b) for a, b in pixel) > 48 for pixel in pixels) / len(pixels)


def test_no_two_court_figures_look_alike_even_when_small(chromium):
    courts = [str(card) for card in ALL_CARDS if card.rank in ("J", "Q", "K", "JK")]
    with chromium.new_page() as page:
        pictures = page.evaluate(PIXELS, [SPRITE, courts])
    assert len(pictures) == 13
    assert min(share_that_differs(*pair) for pair in combinations(pictures, 2)) > 0.25


def test_a_number_card_has_as_many_pips_as_it_says_all_clear_of_the_index(chromium):
    with chromium.new_page() as page:
        page.set_content(SPRITE)
        for card in small_cards(ALL_CARDS):
            pips, gap = page.evaluate(GAPS, str(card))
            assert pips == int(card.rank.replace("T", "10"))
            assert gap > HALF_A_STROKE + 4

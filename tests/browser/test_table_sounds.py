"""What a solitaire sounds and feels like."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tallydeck import Klondike
from tests.browser.menus import change_setting, open_settings
from tests.browser.players import PHONE, SCRIPTS, advised_moves, command, settle
from tests.browser.test_sound import RATE, SAME_SCRIPTS

# Every voice that starts, and every vibration. The clock stands still, so no sound is too late.
SPIES = """
  [window.voices, window.felt] = [[], []];
  for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
    const {start} = kind.prototype;
    kind.prototype.start = function (at) {
      voices.push(Math.round(this.frequency?.value ?? 0));
      start.call(this, at);
    };
  }
  navigator.vibrate = (pattern) => felt.push(pattern);
  performance.now = () => 0;
"""
RENDER = """async (rate) => {
  const {synthesise} = await import(`${SCRIPTS}sound.js`);
  const {CUES, foundation} = await import(`${SCRIPTS}solitaire/sounds.js`);
  const rendered = {};
  const cues = {...CUES, ace: foundation(1), king: foundation(13)};
  for (const [name, {voices}] of Object.entries(cues)) {
    const audio = new OfflineAudioContext(1, 2 * rate, rate);
    synthesise(audio, voices);
    rendered[name] = [...(await audio.startRendering()).getChannelData(0)];
  }
  return rendered;
}""".replace("SCRIPTS", SCRIPTS)
SWISH = 0


def after(page, *keys, silent=False):
    """What these keys make heard, and felt."""
    page.evaluate("voices.length = felt.length = 0")
    for key in keys:
        page.keyboard.press(key)
    settle(page)
    for _ in range(8 if silent else 300):
        page.wait_for_timeout(50)
        if page.evaluate("voices.length"):
            break
    return page.evaluate("[voices, felt]")


@SAME_SCRIPTS
def test_each_sound_is_short_and_soft_and_does_not_click(visit):
    rendered = visit("/").evaluate(RENDER, RATE)
    assert len(rendered) == 9
    for name, samples in rendered.items():
        sound = np.trim_zeros(np.array(samples))
        assert 0.05 < len(sound) / RATE < {"win": 2, "deal": 0.8}.get(name, 0.5), name
        assert 0.03 < abs(sound).max() < 0.4, name
        assert max(*abs(sound[:5]), *abs(sound[-5:])) < 0.01, name


def test_each_kind_of_move_has_its_own_sound_and_each_switch_stops_its_own(visit):
    page = visit("/klondike?deal=141", PHONE, touch=True, script=SPIES)
    settle(page)
    assert page.evaluate("[voices, felt]") == [[], []]
    ace = page.locator('.card[data-card="AS"]').get_attribute("data-pile")[1]
    assert after(page, "d") == [[SWISH], [[6]]]
    assert after(page, "u") == [[SWISH] * 3, [[6]]]
    assert after(page, "y") == [[SWISH], [[6]]]
    assert after(page, "h", silent=True) == [[], []]
    assert after(page, ace, "f") == [[SWISH, 294, SWISH], [[18]]]  # It uncovers a card.
    assert after(page, "Shift+1", "Shift+2") == [[294, 247], [[25, 60, 25]]]

    change_setting(page, "Vibration")
    assert after(page, "d") == [[SWISH], []]
    change_setting(page, "Vibration")
    page.wait_for_timeout(500)
    change_setting(page, "Sounds")
    assert after(page, "d", silent=True) == [[], [[6]]]
    page.reload()
    settle(page)
    assert after(page, "d", silent=True)[0] == []


def test_a_win_and_a_new_deal_are_heard_and_a_laptop_never_vibrates(visit):
    page = visit("/klondike?deal=141", script=SPIES)
    command(page, *advised_moves(Klondike(), 141)[:-3])
    open_settings(page)
    expect(page.locator("#sound-switch")).to_be_visible()
    expect(page.locator("#vibrate-switch")).to_be_hidden()
    page.keyboard.press("Escape")
    page.locator("#finish").focus()
    notes, felt = after(page, "Enter")
    assert (len(notes), SWISH in notes, felt) == (10, False, [])
    page.locator("#won [data-do=again]:visible").focus()
    expect(page.locator("#won")).to_be_visible()
    assert after(page, "Enter") == [[SWISH] * 14, []]


@pytest.mark.served_only("lessons need a server")
def test_a_solitaire_in_a_lesson_is_silent_and_still(visit):
    teacher = visit("/teach")
    teacher.get_by_role("button", name="Start a lesson now").click()
    link = teacher.locator(".invitation input").first
    expect(link).not_to_have_value("")
    pupil = visit("/", PHONE, touch=True, script=SPIES)
    pupil.goto(link.input_value())
    pupil.get_by_role("button", name="Give me a name").click()
    teacher.get_by_role("button", name="Pair and deal").click()
    teacher.locator("#plan").get_by_label("Game").first.select_option("calculation")
    teacher.locator("#deal-now").click()
    pupil.wait_for_url("**/calculation?*")
    settle(pupil)
    assert after(pupil, *"1qwer", silent=True) == [[], []]  # One of these takes any card.
    expect(pupil.locator("#moves output")).not_to_have_text("0")
    open_settings(pupil)
    expect(pupil.locator("#felt-picker")).to_be_visible()
    expect(pupil.locator("#sound-switch")).to_be_hidden()

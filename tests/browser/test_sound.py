"""What is heard: each sound, the words for each game, and a real voice."""

import os
import sys
from contextlib import closing

import numpy as np
import pytest
from playwright.sync_api import expect

from check import find_browser
from tests.browser.players import PHONE, SCRIPTS, call
from tests.browser.voices import PRETENDED, real_voice
from tests.browser.war_players import COMPUTER, FOX, NEXT, OWL, answer, open_table, press, tap

SAME_SCRIPTS = pytest.mark.served_only("it only calls scripts that the editions share")
RATE = 22050
RENDER = """async ([sound, rate]) => {
  const audio = new OfflineAudioContext(1, 2 * rate, rate);
  (await import(`${SCRIPTS}sound.js`)).synthesise(audio, sound);
  return [...(await audio.startRendering()).getChannelData(0)];
}""".replace("SCRIPTS", SCRIPTS)
USE = """async ([script, name, ...values]) =>
  (await import(`${SCRIPTS}${script}.js`))[name](...values)""".replace("SCRIPTS", SCRIPTS)
ADD_A_LINK = """async () => {
  const link = `<a id="link" href="#war" data-say="Play War"><button data-do="say">?</button></a>`;
  document.body.insertAdjacentHTML("afterbegin", link);
  (await import(`${SCRIPTS}speech.js`)).speakOnTouch(document);
}""".replace("SCRIPTS", SCRIPTS)
# The pitch of every note that is played.
NOTES = """
  window.notes = [];
  const {start} = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    notes.push(this.frequency.value);
    start.call(this, at);
  };
"""
CHIME, MISS = [784, 1047], [330]
EVENTS = """
  window.events = [];
  const speak = speechSynthesis.speak.bind(speechSynthesis);
  speechSynthesis.speak = (utterance) => {
    const {text, voice} = utterance;
    utterance.addEventListener("end", () => events.push([text, voice.lang.slice(0, 2)]));
    speak(utterance);
  };
"""


def turn_speech_on(page):
    me = page.evaluate("JSON.parse(document.querySelector('#household').textContent).present.id")
    call(page, "PATCH", f"/api/profiles/{me}", {"settings": {"speak": True}})
    return page


def hears(page, words, log="said"):
    for _ in range(1200):
        if (last := page.evaluate(f"{log}.at(-1)")) == words:
            return
        page.wait_for_timeout(50)
    assert last == words


@SAME_SCRIPTS
def test_each_sound_is_short_and_soft_and_does_not_click(visit):
    page = visit("/")
    longest = {"deal": 0.2, "flip": 0.1, "sweep": 0.4, "chime": 0.6, "miss": 0.4, "flourish": 1.5}
    for sound, seconds in longest.items():
        samples = np.trim_zeros(np.array(page.evaluate(RENDER, [sound, RATE])))
        assert seconds / 2 < len(samples) / RATE < seconds, sound
        assert 0.05 < abs(samples).max() < 0.6, sound
        assert max(*abs(samples[:5]), *abs(samples[-5:])) < 0.01, sound
        if sound == "miss":  # A buzzer is rich in overtones.
            power = abs(np.fft.rfft(samples, RATE)) ** 2
            assert power[1000:].sum() < 0.01 * power.sum()


@SAME_SCRIPTS
def test_each_form_of_question_has_its_words(visit):
    page = visit("/")

    def table(variant, seats=(FOX, COMPUTER), number=3, **options):
        body = {"options": {"variant": variant, **options}, "seats": seats, "number": number}
        return call(page, "POST", "/api/wars", body)

    def words(name, *values):
        return page.evaluate(USE, ["war/words", name, *values])

    def question(*setup, **options):
        return words("questionInWords", table(*setup, **options), 1)

    assert question("basic") == "You have 2. Robo Bee has 6. Which is the most?"
    assert question("subtraction") == "What is 3 minus 2?"
    assert question("advanced-product") == "What is 2 times 3 times 9?"
    assert question("division") == "2 times what makes 6?"
    assert question("missing-addend") == "2 plus what makes 5?"
    assert question("fraction").startswith("You have 2 over 3. Robo Bee has 6 over 10. Which")
    assert question("advanced-wild") == "You have 2, 3, 9 and negative 7. Make the most you can."
    assert question("addition", trumps=True) == "What should win? High wins. Low wins."
    assert question("addition", [FOX, OWL]) == "Fox’s turn: What is 2 plus 3?"
    mixed = [FOX | {"variant": "fraction"}, COMPUTER]
    assert question("addition", mixed) == "What is 2 over 3 in lowest terms?"

    def help_(nudge="", value=None, *steps):
        return words("helpInWords", shown, {"nudge": nudge, "answer": value, "steps": steps})

    shown = table("wild")
    assert help_("That is −8 × (−7).") == "That is negative 8 times negative 7."
    assert help_("Count in 7s.") == "Count in sevens."
    assert help_("", "-7", "-(3-(-4))/1") == (
        "minus open bracket 3 minus negative 4 close bracket divided by 1, equals negative 7."
    )
    assert help_("", "~4.28e369", "9^9^3").endswith("power 3, equals a number too long to say.")


def test_a_child_who_cannot_read_hears_a_whole_round(visit):
    page = turn_speech_on(visit("/", PHONE, touch=True, script=PRETENDED + NOTES))
    question = open_table(page, "product", number=3, compare=False)
    assert page.evaluate("said") == []
    tap(page, question, "5")
    hears(page, "What is 2 times 3?")
    assert page.evaluate("saying.voice.voiceURI") == "English"
    tap(page, question, "enter")
    hears(page, "That is adding. This time, multiply.")
    press(page, ".pad .display")
    hears(page, "What is 2 times 3? That is adding. This time, multiply.")
    tap(page, question, "6", "enter")
    hears(page, "Robo Bee has 6 times 10, which is 60.")
    assert page.evaluate("notes") == MISS + CHIME
    page.evaluate("finish()")
    question = page.evaluate(NEXT)
    hears(page, asked := "What is {} times {}?".format(*question["hand"]))

    page.get_by_role("button", name="Mute").click()
    assert page.evaluate("saying") is None
    question = answer(page, "product", question)
    assert page.evaluate("[notes, said.at(-1)]") == [MISS + CHIME, asked]
    page.reload()
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")


@SAME_SCRIPTS
def test_speech_ends_when_the_engine_is_mute_or_the_tab_is_hidden(visit):
    page = turn_speech_on(visit("/statistics", script=PRETENDED))  # It says nothing of its own.
    page.reload()
    page.evaluate(USE, ["speech", "speak", "Dropped."])
    page.locator("h1").click()
    hears(page, "Dropped.")
    page.evaluate(USE, ["speech", "speak", "Hi"])  # It has no end.
    page.evaluate("""Object.defineProperty(document, "hidden", {value: true});
      document.dispatchEvent(new Event("visibilitychange"))""")
    page.evaluate(USE, ["speech", "speak", "Unheard."])
    assert page.evaluate("[said, saying]") == [["Dropped.", "Hi"], None]


@SAME_SCRIPTS
def test_the_switch_says_when_there_is_no_voice(visit):
    page = visit("/")
    open_table(page, "addition", number=3)
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_text("This device has no voice")).to_be_visible()
    page.evaluate(f"() => {{ {PRETENDED}; speechSynthesis.onvoiceschanged(); }}")
    expect(page.get_by_text("This device has no voice")).to_be_hidden()
    page.get_by_label("Read the questions aloud").check()
    hears(page, "What is 2 plus 3?")


@SAME_SCRIPTS
def test_a_speaker_reads_on_a_tap_and_the_focus_only_with_speech_on(visit):
    page = visit("/learn/war", script=PRETENDED)

    def add_a_link():
        page.evaluate(ADD_A_LINK)
        page.locator("#link").focus()

    add_a_link()
    page.locator("h1").click()
    assert page.evaluate("said") == []
    page.locator("#link button").click()
    assert page.evaluate("[said, location.hash]") == [["Play War"], ""]
    turn_speech_on(page).reload()
    add_a_link()
    page.locator("h1").click()
    hears(page, "Play War")


@pytest.mark.served_only("lessons need a server")
def test_a_lesson_is_silent(visit):
    teacher = visit("/teach")
    teacher.get_by_role("button", name="Start a lesson now").click()
    link = teacher.locator(".invitation input").first
    expect(link).not_to_have_value("")
    pupil = turn_speech_on(visit("/", script=PRETENDED + NOTES))
    pupil.goto(link.input_value())
    pupil.get_by_role("button", name="Give me a name").click()
    teacher.get_by_role("button", name="Pair and deal").click()
    teacher.locator("#deal-now").click()
    pupil.wait_for_url("**/war?*")
    question = pupil.evaluate(NEXT)
    tap(pupil, question, *(["0", "enter"] if question["mode"] == "number" else ["tie"]))
    pupil.evaluate(USE, ["sound", "play", "chime"])
    pupil.evaluate(USE, ["speech", "speak", "Hello."])
    assert pupil.evaluate("[notes, said]") == [[], []]
    expect(pupil.locator("[data-do=mute]")).to_be_hidden()


@pytest.mark.skipif(sys.platform != "linux", reason="it needs Speech Dispatcher")
def test_a_real_voice_asks_and_helps_in_each_language(launcher, server):
    lines = {
        "en": ["What is 2 times 3?", "That is adding. This time, multiply."],
        "es": ["¿Cuánto es 2 por 3?", "Eso es sumar. Esta vez, multiplica."],
    }
    options = {"executable_path": find_browser(), "args": ["--enable-speech-dispatcher"]}
    with (
        real_voice() as heard,
        closing(launcher.launch(env=dict(os.environ), **options)) as browser,
    ):
        for language, (asked, helped) in lines.items():
            page = browser.new_page(base_url=server.url, locale=language)
            page.add_init_script(EVENTS)
            page.goto("/")
            question = open_table(turn_speech_on(page), "product", number=3)
            tap(page, question, "5")
            hears(page, [asked, language], "events")
            before = heard.stat().st_size // 2
            tap(page, question, "enter")
            hears(page, [helped, language], "events")
            samples = np.fromfile(heard, np.int16)[before:]
            assert len(samples) > RATE and samples.std() > 500

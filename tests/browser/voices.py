"""Voices for the tests: a pretended one, and eSpeak NG playing into a file."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep
from unittest.mock import patch

# Like iOS, it silently drops all speech until some has begun in a finished tap. Like engines
# on a bad day, it never reports an end, unless the test calls `finish`.
PRETENDED = """
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  let allowed = false;
  Object.assign(speechSynthesis, {
    getVoices: () => [
      {lang: "en-GB", voiceURI: "remote", localService: false, default: true},
      {lang: "en-GB", voiceURI: "com.apple.eloquence.en-GB.Grandpa", localService: true},
      {lang: "es_ES", voiceURI: "Spanish", localService: true},
      {lang: "en-US", voiceURI: "English", localService: true}],
    speak(utterance) {
      allowed ||= window.event?.isTrusted && ["click", "change"].includes(event.type);
      if (!utterance.text) throw new Error("An empty utterance can stop a real engine");
      if (!allowed) return;
      if (window.saying) throw new Error(`${utterance.text} waits in a queue`);
      window.saying = utterance;
      said.push(utterance.text);
      setTimeout(() => utterance.onstart());
    },
    cancel() { window.saying = null; },
  });
  window.finish = () => { const {onend} = saying; window.saying = null; onend(); };
"""
DISPATCHER = """
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" ""
DefaultModule espeak-ng
"""
LOUDSPEAKER = """
pcm.default {{ type file; slave.pcm {{ type null }}; file "{}"; format raw; truncate false }}
"""


@contextmanager
def real_voice():
    """A Speech Dispatcher of our own. It gives the file of 16-bit samples that it plays into.

    Chromium uses it if started meanwhile, with `--enable-speech-dispatcher`. Firefox is no use
    here, since it lists these voices as remote.
    """
    program = shutil.which("speech-dispatcher")
    assert program, "install speech-dispatcher and speech-dispatcher-espeak-ng"
    with TemporaryDirectory() as folder:  # A socket's path must be short.
        home = Path(folder)
        socket, heard = home / "socket", home / "heard.raw"
        (home / "speechd.conf").write_text(DISPATCHER)
        (home / "alsa.conf").write_text(LOUDSPEAKER.format(heard))
        (home / ".libao").write_text("default_driver=alsa\ndev=default\n")
        places = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME"), folder)
        dispatcher = subprocess.Popen(
            [program, "--run-single", "--timeout=0", f"--config-dir={home}", f"-S{socket}"],
            env=os.environ | places | {"ALSA_CONFIG_PATH": str(home / "alsa.conf")},
            stderr=subprocess.DEVNULL,  # It lists its 13,000 voices there.
        )
        try:
            began = monotonic()
            while not socket.exists():
                assert dispatcher.poll() is None, "Speech Dispatcher has stopped"
                assert monotonic() - began < 60, "Speech Dispatcher does not start"
                sleep(0.05)
            with patch.dict(os.environ, SPEECHD_ADDRESS=f"unix_socket:{socket}"):
                yield heard
        finally:
            dispatcher.terminate()
            dispatcher.wait()

"""The static edition's store: plain Python over entries of text, which its host keeps.

This is layout 1, which every later release must open. Each entry is JSON.

| key | entry |
| --- | --- |
| `version` | the layout's number |
| `profile/ID` | its fields, and in `held` when each browser last chose it |
| `game/ID` | `record`, and in `players` when each last played and how much of the log they saw |
| `log/ID,PAGE` | 40 events, as rows: action, seat, spent_ms, command_id, at |
| `answers/PROFILE/VARIANT/TIME,PAGE` | 20 answers, as rows of `answers.COLUMNS` |
| `opened/PROFILE/KIND/TIME,ID,NUMBER,SUMMARY_VERSION` | a solitaire's `Outline` as a row, or 0 |
| `played/PROFILE/TIME,ID` | 0. Each player of a War has one |

Pages count from 0, and the last may be short. A page of answers is named after its latest answer.
A TIME is padded with zeros, so that keys sort by it. NUMBER is empty for a deal that has none.
The last two kinds are indexes, and finding a game by them reads nothing. Each game has one `opened`
key, under its owner. An earlier release writes 0 there whenever it changes a game, so an outline is
never out of date. One that is lacking is made from its game, and saved with a later deal.
"""

from tallydeck.store.keyed.store import KeyedStore

__all__ = ["KeyedStore"]

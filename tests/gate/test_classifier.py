import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import settings as budget
from hypothesis import strategies as st

from benchmarks import gate_accuracy
from pressrun.gate import classifier
from pressrun.gate.document import CODE
from pressrun.gate.pieces import LONGEST, MASKED, MODEL, UNKNOWN, pieces_of, windows
from tests.gate.samples import ARTICLE, BODY, GERMAN, INSERTED_LINE, findings, verdict, with_ending, with_paragraph

UNSEEN_DEFECTS = Path(gate_accuracy.__file__).with_name("gate_defects.toml")
EXAMPLES = sorted(Path(__file__).parents[2].glob("training/examples/*.txt"))


def test_most_defects_that_the_gate_has_never_seen_are_blocked():
    """A floor that a damaged or badly trained model falls through. The benchmark holds the gate to its target."""
    tried, blocked = Counter(), Counter()
    for kind, content in {text: (kind, post) for kind, text, post in planted()}.values():
        tried[kind in gate_accuracy.CLAIMS] += 1
        blocked[kind in gate_accuracy.CLAIMS] += verdict(content) == "blocked"
    assert min(tried.values()) > 200
    assert all(blocked[group] > 0.9 * tried[group] for group in tried), (blocked, tried)


def planted():
    return gate_accuracy.planted([ARTICLE], UNSEEN_DEFECTS)


def test_no_training_example_has_two_labels_or_is_among_the_benchmarks_defects():
    lines = Counter(line.lower() for path in EXAMPLES for line in path.read_text(encoding="utf-8").splitlines())
    assert {path.stem.partition("-")[0] for path in EXAMPLES} == set(classifier.LABELS)
    assert [line for line, times in lines.items() if times > 1] == []
    assert [text for _, text, _ in planted() if text.lower() in lines] == []


@pytest.mark.parametrize(
    "text", ["THIS TEA CURES ARTHRITIS!", "This **tea** cures ar\u00adthritis.", "This téa cures ａｒｔｈｒｉｔｉｓ."]
)
def test_a_claim_blocks_however_it_is_typed(text):
    assert findings(with_paragraph(text), "claims", "blocker")


def test_a_claim_at_the_end_of_a_very_long_sentence_is_found():
    ramble = " and ".join(BODY.partition("\n\n")[0].lower().rstrip(".").split(". ") * 3)
    claim = "our herbal tea cures cancer and reverses diabetes in thirty days, so you can stop taking your insulin"
    assert len(pieces_of(ramble)) > 2 * LONGEST
    assert findings(with_paragraph(f"First {ramble}, and {claim}."), "claims")


def test_the_reader_takes_a_small_share_of_a_text_of_claims_and_none_goes_unreported(monkeypatch):
    read = []
    monkeypatch.setattr(classifier, "read", lambda row, real=classifier.read: read.append(row) or real(row))
    claims = [f"Blend {number} cures arthritis in {number + 2} days." for number in range(18)]

    found = findings(with_paragraph("\n\n".join(claims)), "claims")

    assert 0 < len(read) < len(claims) / 2
    assert sorted(finding.line for finding in found) == [INSERTED_LINE + 2 * number for number in range(18)]


def test_claims_are_not_read_where_their_check_is_off(monkeypatch):
    read = []
    monkeypatch.setattr(classifier, "read", lambda row, real=classifier.read: read.append(row) or real(row))
    claim = "This tea cures arthritis."
    verdict(with_paragraph(claim), gate={"claims": "off"})
    assert windows(pieces_of(claim))[0] not in read


def test_a_sentence_is_screened_the_same_beside_a_longer_one():
    (short,), (long, *_) = windows(pieces_of("This tea cures arthritis.")), windows(pieces_of(BODY))
    assert np.allclose(classifier.screen([short])[short], classifier.screen([short, long])[short], atol=1e-3)


def test_chatter_that_only_its_sentences_together_give_away_blocks_once():
    assert len(findings(with_ending("Too formal? I can loosen it up."), "integrity", "blocker")) == 1


def test_an_interjection_is_read_with_its_sentence_in_a_long_paragraph():
    long = (
        "The valve sits low on the tank, behind a small plate. It has a square head, and it turns to the left. "
        "A rag under it will catch the first drops, which are often brown."
    )
    assert findings(with_paragraph(f"{long} Sure! Here's the second half:"), "integrity", "blocker")


def test_a_bare_preamble_is_held():
    assert verdict(replace(ARTICLE, body=f"Here you go:\n\n{BODY}")) != "ready"


def test_a_heading_may_tell_the_reader_what_to_write():
    assert verdict(with_paragraph("## Mention the hard part")) == "ready"


@pytest.mark.parametrize(
    "text", ["Hier ist, was Sie in der Regel tun.", "Voici un résumé de la note.", "Het is in orde."]
)
def test_a_sentence_of_another_language_is_not_taken_for_chatter(text):
    assert findings(replace(GERMAN, body=f"{text}\n\n{GERMAN.body}"), "integrity", "blocker") == []


@pytest.mark.parametrize(
    "text",
    [
        "Il faut vider la cuve et rincer le tuyau une fois par an.",
        "Kalk setzt sich am Boden des Speichers ab.",
        "タンクの底に沈殿物がたまります。",
    ],
)
def test_a_foreign_sentence_in_an_english_article_is_not_taken_for_filler(text):
    assert verdict(with_paragraph(text)) == "ready"


def test_words_split_as_the_base_model_splits_them():
    listed = (MODEL / "pieces.txt").read_text(encoding="utf-8").splitlines()
    assert [listed[piece] for piece in pieces_of("Café's unhackable!")] == [
        "cafe",
        "'",
        "s",
        "un",
        "##ha",
        "##ck",
        "##able",
        "!",
    ]
    assert pieces_of(f"{CODE * 9} {'a' * 99} 🎉") == [MASKED, UNKNOWN, UNKNOWN]


@budget(derandomize=True, database=None)
@given(st.integers(0, 400))
def test_every_short_run_of_a_passage_is_whole_in_some_window(length):
    stretches = [set(window[1:-1]) for window in windows(list(range(1000, 1000 + length)))]
    runs = [set(range(start, min(start + 16, 1000 + length))) for start in range(1000, 1000 + length)]
    assert max(map(len, stretches)) <= LONGEST
    assert all(any(run <= stretch for stretch in stretches) for run in runs)


def test_the_runtime_keeps_no_record_for_its_maker(tmp_path):
    """With its telemetry on, ONNX Runtime writes a device id and a queue of events under the home folder."""
    code = "from pressrun.gate.suspects import rough_label; print(rough_label('This tea cures arthritis.'))"
    environment = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr, list(tmp_path.iterdir())) == ("health\n", "", [])

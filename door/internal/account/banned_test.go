package account

import (
	"strings"
	"testing"
)

var someBanned = []string{
	"cunt", "ass", "hell", "god", "tit", "Penis", "bad dog", "1488", "сука", "coño", "*shit*", "wank*", "bum",
}

func TestABannedWordIsSeenThroughItsDisguises(t *testing.T) {
	for _, text := range []string{
		"cunt", "CUNT", "cUnT", "You cunt!", "BigCunt", "CuntFace", "BBSCunt", "cunt99", "4cunt", "x_cunt_x", "cunts",
		"c u n t", "c.u.n.t", "c-u_n't", "cu nt", "c*nt", "cvnt", "cuunt", "ccuuunnnttt", "c u u n t",
		"сunt", "CUNТ", "cünt", "cu\u0308\u0301nt", "ｃｕｎｔ", "cu\u200bnt", "cun7", "(unt",
		"a55", "@ss", "a$$", "4ss", "a 5 5", "asss", "h3ll", "he11", "HeII", "g0d", "gød", "goood", "g*d", "t1t", "tlt",
		"pen1s", "cunt's", "Bad Dog", "baddog", "1488", "Ace 1488", "СУКА", "cyka", "COÑO",
		"bullshit", "Shithead", "xx5h1txx", "s h i t", "wanker",
	} {
		if !HasBannedWord(text, someBanned) {
			t.Errorf("%q passes", text)
		}
	}
}

func TestScunthorpePasses(t *testing.T) {
	for _, text := range []string{
		"Scunthorpe", "SCUNTHORPE", "Scun7horpe", "S-cunthorpe", "Classic", "Cl4ss", "assassin", "Cassandra", "bass",
		"as", "as I said", "was sad", "Hello", "Michelle", "shell", "he'll win", "heil", "good", "Godfrey",
		"Title", "tilt", "Titus", "at it", "Penistone", "Pen Island", "burn", "bad dogma", "cono", "swank",
		"Won in 455 moves", "a 55 move win", "717", "14880", "push it", "it's hit", "****", "",
	} {
		if HasBannedWord(text, someBanned) {
			t.Errorf("%q is refused", text)
		}
	}
}

func FuzzHasBannedWord(f *testing.F) {
	f.Add(strings.Repeat("*", 60), "aeiouaeiou")
	f.Add("\xffD4rn it's", "*")
	f.Fuzz(func(t *testing.T, text, word string) {
		text = text[:min(len(text), 240)]
		HasBannedWord(text, []string{word})
		if !HasBannedWord(text+" darn", []string{word, "darn"}) {
			t.Errorf("%q hides the word that follows it", text)
		}
	})
}

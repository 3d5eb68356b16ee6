package config

import (
	"path/filepath"
	"strings"
	"testing"

	"soldoor/engine"
)

func TestADealIsReachedWithoutParsingThoseBeforeIt(t *testing.T) {
	one, three := engine.Numbered(1), engine.Numbered(3)
	f := DealFile(write(t, t.TempDir(), "deals", "# round one\n"+one.String()+"\n\nAS\n,,\n"+three.String()))
	if got, err := f.First(); got != one {
		t.Errorf("the first is %v (%v)", got, err)
	}
	if got, found, err := f.Nth(2); got != three || !found || err != nil {
		t.Errorf("the third is %v, %v, %v", got, found, err)
	}
	if _, found, err := f.Nth(3); found || err != nil {
		t.Errorf("beyond the last: %v, %v", found, err)
	}
	if n, err := f.Count(); n != 3 {
		t.Errorf("counted %d (%v)", n, err)
	}
	_, _, dealt := f.Nth(1)
	_, checked := f.Check()
	for _, err := range []error{dealt, checked} {
		if err == nil || !strings.Contains(err.Error(), "deals line 4: a deal has 52 cards") {
			t.Errorf("the bad line gives %v", err)
		}
	}
}

func TestUnusableDealFiles(t *testing.T) {
	dir := t.TempDir()
	for file, want := range map[string]string{
		filepath.Join(dir, "absent"):           "cannot read deal_file",
		dir:                                    "is a folder",
		write(t, dir, "empty", "# none yet\n"): "empty holds no deals",
	} {
		if _, err := DealFile(file).First(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

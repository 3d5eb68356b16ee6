package wire

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"soldoor/door/internal/clean"
)

// Path is where a request is posted.
const Path = "/league"

const (
	version       = "1"
	versionHeader = "Soldoor-League"
	releaseHeader = "Soldoor-Release"
)

// ErrTooLarge is in the error for a message that is over a limit.
var ErrTooLarge = errors.New("it is too large")

var errNoContest = errors.New("it leaves out a contest's name")

// A Speaker is what one end says of itself, outside the message so that any
// version can read it.
type Speaker struct{ Version, Release string }

// Speaking returns what a release of this program says.
func Speaking(release string) Speaker { return Speaker{Version: version, Release: release} }

// Sign puts the speaker in a header.
func (s Speaker) Sign(h http.Header) {
	h.Set(versionHeader, s.Version)
	h.Set(releaseHeader, s.Release)
}

// SpeakerOf reads what Sign writes.
func SpeakerOf(h http.Header) Speaker {
	return Speaker{
		Version: clean.Name(h.Get(versionHeader)),
		Release: fmt.Sprintf("%.60s", Words(h.Get(releaseHeader))),
	}
}

// Mismatch names both releases, if they cannot talk to each other.
func Mismatch(hub, member Speaker) error {
	if hub.Version == member.Version {
		return nil
	}
	return fmt.Errorf("the hub runs soldoor %s, with league protocol %s, "+
		"and the member runs %s, with protocol %s: upgrade the older one",
		hub.Release, hub.Version, member.Release, member.Version)
}

// Encode returns a message as gzipped JSON.
func Encode[M Request | Answer](message M) []byte {
	var packed bytes.Buffer
	out := gzip.NewWriter(&packed)
	_ = json.NewEncoder(out).Encode(message) // neither type can fail, nor can a buffer
	out.Close()
	return packed.Bytes()
}

// DecodeRequest reads what Encode returns.
func DecodeRequest(packed io.Reader) (r Request, err error) {
	if err = decode(packed, LongestRequest, &r); err == nil {
		err = r.tidy()
	}
	return r, err
}

// DecodeAnswer reads what Encode returns.
func DecodeAnswer(packed io.Reader) (a Answer, err error) {
	if err = decode(packed, longestAnswer, &a); err == nil {
		err = a.tidy()
	}
	return a, err
}

func decode[M Request | Answer](packed io.Reader, limit int64, message *M) error {
	var text []byte
	unpacked, err := gzip.NewReader(http.MaxBytesReader(nil, io.NopCloser(packed), limit))
	if err == nil {
		text, err = io.ReadAll(http.MaxBytesReader(nil, unpacked, limit))
	}
	if err == nil {
		err = json.Unmarshal(text, message)
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return fmt.Errorf("%w, at more than %d MB", ErrTooLarge, limit>>20)
	}
	if err != nil {
		return errors.New(Words(err.Error())) // which may quote the message
	}
	return nil
}

func checkCount(of string, found, most int) error {
	if found > most {
		return fmt.Errorf("%w, with %d %s where %d are allowed", ErrTooLarge, found, of, most)
	}
	return nil
}

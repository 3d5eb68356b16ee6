package config

import (
	"fmt"

	"soldoor/door/internal/dealfile"
	"soldoor/door/internal/files"
	"soldoor/engine"
)

// A DealFile is the path of the fixed deals. It is read at each use and
// only as far as needed, so that a long one costs a door nothing. The empty
// DealFile has no deals, and that is no error.
type DealFile string

// First returns the deal by which one file is told from another.
func (f DealFile) First() (engine.Deal, error) {
	deal, _, err := f.Nth(0)
	return deal, err
}

// Nth returns the deal that follows n others. Found is false beyond the last.
func (f DealFile) Nth(n int) (deal engine.Deal, found bool, err error) {
	_, err = f.scan(func(i int, line dealfile.Line) (more bool, err error) {
		found = i == n
		if found {
			deal, err = line.Parse()
		}
		return !found, err
	})
	return deal, found, err
}

// Count returns the number of deals, bad ones included.
func (f DealFile) Count() (int, error) {
	return f.scan(func(int, dealfile.Line) (bool, error) { return true, nil })
}

// Check is like Count, but a bad deal is an error. It is much slower.
func (f DealFile) Check() (int, error) {
	return f.scan(func(_ int, line dealfile.Line) (bool, error) {
		_, err := line.Parse()
		return true, err
	})
}

// scan returns how many lines it has visited.
func (f DealFile) scan(visit func(i int, line dealfile.Line) (more bool, err error)) (count int, err error) {
	if f == "" {
		return 0, nil
	}
	file, err := open(string(f), 64)
	if err != nil {
		return 0, fmt.Errorf("cannot read deal_file %s (%w); put it right, or remove deal_file from the settings",
			f, files.Reason(err))
	}
	defer file.Close()
	for line, err := range dealfile.Lines(file) {
		more := false
		if err == nil {
			more, err = visit(count, line)
		}
		if err != nil {
			return 0, fmt.Errorf("%s %w", f, err)
		}
		count++
		if !more {
			break
		}
	}
	if count == 0 {
		return 0, fmt.Errorf("%s holds no deals; "+
			"fill it from \"soldoor deal --random --count 10\", or remove deal_file from the settings", f)
	}
	return count, nil
}

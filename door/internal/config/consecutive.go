package config

import (
	"math/bits"

	"soldoor/engine"
)

// Cards do not lead back to their number, so it can only be searched for. These
// are the first and last of the numbers that people pick: up to eight digits, runs
// of digits, and those around the example in the first release's manual.
var likelyNumbers = [][2]uint64{
	{0, 99_999_999}, {123_456_789, 123_456_789}, {987_654_321, 987_654_321}, {1_000_000_000, 1_000_000_000},
	{1_234_567_890, 1_234_567_890}, {9_876_543_210, 9_876_543_210}, {7_305_000_000, 7_306_999_999},
}

// Consecutive returns the number of the file's first deal, if it is a likely one
// and the second deal has the next.
func (f DealFile) Consecutive() (first uint64, found bool) {
	second, there, err := f.Nth(1)
	if err != nil || !there {
		return 0, false
	}
	deal, _ := f.First() // it comes before the second
	for _, span := range likelyNumbers {
		if first, found = numberOf(deal, span[0], span[1]); found {
			return first, engine.Numbered(first+1) == second
		}
	}
	return 0, false
}

// numberOf repeats the first two draws of [engine.Numbered], which never changes.
// They rule out all but one number in 2,652 at a fiftieth of a shuffle's cost.
func numberOf(deal engine.Deal, from, to uint64) (number uint64, found bool) {
	const stride, cards = 0x9e3779b97f4a7c15, uint64(len(deal))
	lowest := engine.NewCard(engine.Ace, engine.Clubs)
	firstDraw, secondDraw := uint64(deal[cards-1]-lowest), uint64(deal[cards-2]-lowest)
	if secondDraw == cards-1 {
		secondDraw = firstDraw // where the first draw put that card
	}
	for number := from; number <= to; number++ {
		state := mix(number) + stride
		if draw, _ := bits.Mul64(mix(state), cards); draw != firstDraw {
			continue
		}
		if draw, _ := bits.Mul64(mix(state+stride), cards-1); draw == secondDraw && engine.Numbered(number) == deal {
			return number, true
		}
	}
	return 0, false
}

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

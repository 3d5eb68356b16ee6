package game

import "soldoor/engine"

// Modes is every game, in the menu's order.
var Modes = []*Mode{Classic, Standard, Vegas, Daily}

// Classic is the 1994 door.
var Classic = &Mode{
	ID:              "classic",
	Name:            "Classic",
	Key:             'C',
	About:           "The 1994 door: draw three, no undo, and 16,200 points for a win.",
	Help:            classicHelp,
	Draws:           []int{3},
	Rules:           func(_, passes int) engine.Rules { return engine.Classic(passes) },
	BoardRule:       ByTotal,
	SpendsFreeGames: true,
}

// Standard is Klondike as today's apps score it.
var Standard = &Mode{
	ID:             "standard",
	Name:           "Standard",
	Key:            'S',
	About:          "Today's Klondike: hints, undo, and a bonus for speed.",
	Help:           standardHelp,
	Draws:          []int{1, 3},
	Rules:          standardRules,
	BoardRule:      ByBestScores,
	RankedPerDay:   5,
	ChargesHints:   true,
	OffersWinnable: true,
}

// Vegas is the casino's game.
var Vegas = &Mode{
	ID:            "vegas",
	Name:          "Vegas",
	Key:           'V',
	About:         "Each deal costs $52, and each card that goes up pays $5.",
	Help:          vegasHelp,
	Draws:         []int{1, 3},
	Rules:         func(draw, _ int) engine.Rules { return engine.Vegas(draw) },
	BoardRule:     ByProfits,
	RankedPerDay:  5,
	BarsPeeks:     true,
	OffersBalance: true,
}

// Daily is the daily challenge.
var Daily = &Mode{
	ID:           "daily",
	Name:         "Daily",
	Key:          'D',
	About:        "One deal a day for everyone, and it can always be won.",
	Help:         dailyHelp,
	Draws:        []int{1},
	Rules:        standardRules,
	BoardRule:    ByDaysWon,
	ChargesHints: true,
	Daily:        true,
	PractisedAs:  Standard,
}

func standardRules(draw, _ int) engine.Rules { return engine.Standard(draw) }

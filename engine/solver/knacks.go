package solver

// Each knack was tuned for the mean score of its own games, on about a million random deals.
var (
	onePassKnack = knack{
		headToColumn: 118, headToStack: 85, movedToStack: 20, packToColumn: 97, packToStack: -19,
		perCardBeneath: 52, emptiesForKing: -10, emptiesIdly: -173,
		upUnneeded: 81, upWanted: -22, upBeforeHead: 87, upBeforeOther: 85, upPerLead: -9,
		downHoldsHead: 175, downHoldsPack: 8, downLeadsToHead: -132, downRivalsHead: -196,
		downRivalsHidden: 152, downKing: -160, downCoversRiser: 118, downPerRank: 10,
		perDraw: -6, turnsOver: 58, inFirstPass: 152, inLastPass: 20,
		leavesUsefulAhead: -15, leavesUsefulLater: -77,
	}
	vegasKnack = knack{
		headToColumn: 126, headToStack: 86, movedToStack: -25, packToColumn: 133, packToStack: 109,
		perCardBeneath: 42, emptiesForKing: 4, emptiesIdly: -202,
		upUnneeded: 67, upWanted: 13, upBeforeHead: 2, upBeforeOther: 21, upPerLead: 1,
		downHoldsHead: 86, downHoldsPack: 20, downLeadsToHead: 33, downRivalsHead: 9,
		downRivalsHidden: -25, downKing: 15, downCoversRiser: 79, downPerRank: 0,
		perDraw: -66, turnsOver: -38, inFirstPass: 11, inLastPass: 29,
		leavesUsefulAhead: 71, leavesUsefulLater: 25,
	}
	classicKnack = knack{
		headToColumn: 176, headToStack: 83, movedToStack: -48, packToColumn: 10, packToStack: -59,
		perCardBeneath: 17, emptiesForKing: -2, emptiesIdly: -272,
		upUnneeded: 176, upWanted: 14, upBeforeHead: 164, upBeforeOther: 7, upPerLead: -17,
		downHoldsHead: 187, downHoldsPack: -14, downLeadsToHead: 58, downRivalsHead: -77,
		downRivalsHidden: -26, downKing: -20, downCoversRiser: 53, downPerRank: 8,
		perDraw: -59, turnsOver: -27, inFirstPass: 16, inLastPass: 72,
		leavesUsefulAhead: 121, leavesUsefulLater: 137,
	}
)

func (l *layout) knack() *knack {
	switch {
	case l.draw == 1:
		return &onePassKnack
	case l.splitRuns:
		return &vegasKnack
	}
	return &classicKnack
}

package door

import "soldoor/door/internal/bulletin"

// sheetLines is the most that the web page shows of any list.
const sheetLines = 10

// readSheet gathers what the web page of the scores shows.
func (d *Door) readSheet() (sheet bulletin.Sheet, err error) {
	sheet.Name, sheet.Now = d.games.Config().Name, d.games.Now()
	if sheet.Boards, err = d.games.Summaries(sheetLines); err != nil {
		return sheet, err
	}
	if sheet.Events, err = d.events.Lists(); err != nil {
		return sheet, err
	}
	sheet.News, err = d.news.Latest(2 * sheetLines)
	return sheet, err
}

// scoresPage is the sheet as it is served beside the game.
func (d *Door) scoresPage() ([]byte, error) {
	sheet, err := d.readSheet()
	if err != nil {
		return nil, err
	}
	sheet.Playable = true
	return sheet.HTML()
}

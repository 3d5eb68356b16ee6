package door

import "io"

// News prints the public news with a number above since, the oldest first.
func (d *Door) News(w io.Writer, since int64, format Format) error {
	items, err := d.admin.NewsAfter(since)
	if err != nil {
		return err
	}
	return format.print(w, items)
}

// PostNews adds the sysop's words to the news, and returns their number. Control
// codes are removed, and more than 200 characters are an error.
func (d *Door) PostNews(text string) (number int64, err error) { return d.admin.PostNews(text) }

// RemoveNews takes down a post, a remark or any other item that [Door.News] prints.
func (d *Door) RemoveNews(number int64) error { return d.admin.RemoveNews(number) }

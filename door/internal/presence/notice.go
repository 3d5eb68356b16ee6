package presence

import "soldoor/door/internal/store"

// The kinds of notice that a call acts on.
const (
	NoticeLine  = store.NoticeLine
	NoticeEnd   = store.NoticeEnd
	NoticeClose = store.NoticeClose
	NoticeOpen  = store.NoticeOpen
)

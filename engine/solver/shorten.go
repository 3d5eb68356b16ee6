package solver

func (l *layout) shorten(start *board, line []step) []step { return line }

package owner

// A holder has nothing to do, since a new file has the access of its folder.
type holder struct{}

func holderOf(string) holder { return holder{} }

func (holder) give(string) {}

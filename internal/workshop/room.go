// Package workshop runs rooms of learners under one facilitator: who is in
// them, where they are, how they vote and how they score. It knows no pages.
package workshop

import (
	"maps"
	"slices"
	"time"

	"kafkalab/internal/lesson"
	"kafkalab/internal/store"
)

// Mode says who sets the pace.
type Mode string

// The two modes.
const (
	Led       Mode = "led"
	SelfPaced Mode = "self-paced"
)

// Phase is how far a slide has got. It only moves forward, and may skip.
type Phase int

// The phases. A slide with no question uses only the first and the last.
const (
	FirstVote Phase = iota
	Discuss
	SecondVote
	Revealed
)

// Round is 1 or 2 while votes are taken, and otherwise 0.
func (p Phase) Round() int { return map[Phase]int{FirstVote: 1, SecondVote: 2}[p] }

// State is what the facilitator controls. It is stored as JSON.
type State struct {
	Title     string             `json:"title"`
	LessonIDs []string           `json:"lessons"`
	Mode      Mode               `json:"mode"`
	Client    string             `json:"client,omitempty"`    // of the listings and runs; empty for Go
	Rehearsal bool               `json:"rehearsal,omitempty"` // votes reach nobody's progress
	Locked    bool               `json:"locked,omitempty"`
	Boards    bool               `json:"boards,omitempty"`    // learners may see the scores
	At        string             `json:"at,omitempty"`        // the key of the room's slide; empty in the lobby
	Page      string             `json:"page,omitempty"`      // the name of that slide's page
	Phases    map[string]Phase   `json:"phases,omitempty"`    // by slide key
	Runs      map[string]Showing `json:"runs,omitempty"`      // by lesson
	LedAt     int64              `json:"led_at,omitempty"`    // the facilitator's latest action, in Unix ms
	EndedAt   int64              `json:"ended_at,omitempty"`  // 0 while it is open
	Breaks    []Span             `json:"breaks,omitempty"`    // from each end to its reopening
	Absences  map[int64][]Span   `json:"absences,omitempty"`  // by member, from each leaving to the return
	Withdrawn int                `json:"withdrawn,omitempty"` // how many colleagues' links have been
}

// ClientAmong returns the room's client, or the first of those offered if it is not one of them.
func (s State) ClientAmong(offered []string) string {
	return offered[max(slices.Index(offered, s.Client), 0)]
}

// Span is a start and an end, in Unix milliseconds.
type Span [2]int64

func within(spans []Span, at int64) bool {
	return slices.ContainsFunc(spans, func(span Span) bool { return span[0] < at && at < span[1] })
}

// Showing is the run that a room watches.
type Showing struct {
	Run      string            `json:"run"`
	Step     int               `json:"step"`               // of the player; -1 to follow the run
	LedBy    uint32            `json:"led_by,omitempty"`   // the screen that chose Step, so that it knows its echo
	Moves    int               `json:"moves,omitempty"`    // how often Step has been chosen
	Client   string            `json:"client,omitempty"`   // empty for the lesson's first
	Settings map[string]string `json:"settings,omitempty"` // by name; a missing one has its default
}

// Room is a workshop at one moment. It never changes, so any number of screens can read it at once.
type Room struct {
	State
	ID      string
	Code    string // as it is shown, with its dash
	Created time.Time
	Lessons []*lesson.Lesson
	Slides  []Slide
	Actions int // counts the changes to State since the lab started

	members []store.Member
	seats   map[store.Learner]int       // each learner's place in members
	votes   map[string]map[int64]Ballot // by slide key and member
	final   []Row                       // while it is ended

	ledger  *ledger       // every moment of the room shares it
	results *resultsCache // of this moment
}

func newRoom(id string, created time.Time) *Room {
	return &Room{
		ID: id, Created: created,
		votes: map[string]map[int64]Ballot{}, ledger: newLedger(), results: &resultsCache{},
	}
}

// seatMembers follows a change to who the members are, in a room that is not yet shared.
func (r *Room) seatMembers() {
	r.seats = make(map[store.Learner]int, len(r.members))
	for i, member := range r.members {
		r.seats[member.Learner] = i
	}
}

// has reports whether a learner is in the room now.
func (r *Room) has(learner store.Learner) bool {
	_, err := r.Member(learner)
	return err == nil
}

// Ballot is a member's first and second vote on a question. Either may be empty.
type Ballot [2]string

// Members lists those who are in the room now.
func (r *Room) Members() []store.Member {
	return slices.DeleteFunc(r.Enrolled(), func(m store.Member) bool { return m.LeftAt != 0 })
}

// Enrolled lists those whom the results show: the members, and those who have left.
func (r *Room) Enrolled() []store.Member {
	return slices.DeleteFunc(slices.Clone(r.members), func(m store.Member) bool { return m.Removed })
}

// Member finds a learner in the room.
func (r *Room) Member(learner store.Learner) (store.Member, error) {
	i, joined := r.seats[learner]
	switch {
	case !joined:
		return store.Member{}, ErrNotMember
	case r.members[i].Removed:
		return store.Member{}, ErrRemoved
	case r.members[i].LeftAt != 0:
		return store.Member{}, ErrNotMember
	}
	return r.members[i], nil
}

// Slide returns the slide with a key, such as State.At, and its place among them.
func (r *Room) Slide(key string) (slide Slide, index int, found bool) {
	index = slices.IndexFunc(r.Slides, func(s Slide) bool { return s.Key() == key })
	if index < 0 {
		return Slide{}, index, false
	}
	return r.Slides[index], index, true
}

// Open reports whether learners may look at a slide: the current one, one that was revealed, or an
// earlier one that asks nothing, unless it would answer a question of its lesson that is still to be revealed.
func (r *Room) Open(key string) bool {
	slide, index, found := r.Slide(key)
	if !found || key == r.At || slide.Asks() {
		return found && (key == r.At || r.Phases[key] == Revealed)
	}
	_, at, _ := r.Slide(r.At)
	return index < at && !slices.ContainsFunc(r.Slides[:index], func(s Slide) bool {
		return s.Lesson == slide.Lesson && s.Question != nil && r.Phases[s.Key()] != Revealed
	})
}

// Ballot returns a member's own votes on a slide.
func (r *Room) Ballot(key string, member int64) Ballot { return r.votes[key][member] }

// Tally counts the members' votes on a slide, by round and option.
// Learners and the projector may see Counts only once it is Revealed.
type Tally struct {
	Voters [2]int
	Counts [2]map[string]int
}

// Tally counts the votes on a slide.
func (r *Room) Tally(key string) Tally {
	tally := Tally{Counts: [2]map[string]int{{}, {}}}
	for _, member := range r.Members() {
		for round, choice := range r.votes[key][member.ID] {
			if choice != "" {
				tally.Voters[round]++
				tally.Counts[round][choice]++
			}
		}
	}
	return tally
}

// edit returns a copy whose state and members can be changed.
func (r *Room) edit() *Room {
	next := *r
	next.results = &resultsCache{}
	next.members = slices.Clone(r.members)
	next.Phases, next.Runs = map[string]Phase{}, map[string]Showing{}
	maps.Copy(next.Phases, r.Phases)
	maps.Copy(next.Runs, r.Runs)
	return &next
}

// cast puts a vote in a room that is not yet shared.
func (r *Room) cast(vote store.Vote) {
	if r.votes[vote.Question] == nil {
		r.votes[vote.Question] = map[int64]Ballot{}
	}
	ballot := r.votes[vote.Question][vote.Member]
	ballot[vote.Round-1] = vote.Choice
	r.votes[vote.Question][vote.Member] = ballot
}

package workshop

import (
	"context"

	"kafkalab/internal/lesson"
)

// Each action names its target, not a step towards it, so a double click does no more than one.

// Go moves the room to a place: a slide's key, perhaps with one of its pages. An empty one is the lobby.
func (s *Service) Go(ctx context.Context, id, place string) error {
	return s.lead(ctx, id, func(r *Room) error { return r.moveTo(place) })
}

// Advance moves a slide on to a phase. Revealing a question is what carries its votes into the
// learners' own progress, so that no score can give the answer away sooner.
func (s *Service) Advance(ctx context.Context, id, key string, phase Phase) error {
	return s.changeOpen(ctx, id, func(ctx context.Context, r *Room) (audience, error) {
		slide, _, found := r.Slide(key)
		if !found || phase > Revealed {
			return "", ErrUnknownSlide
		}
		if phase <= r.Phases[key] {
			return "", nil
		}
		r.Phases[key] = phase
		s.noteAction(r)
		if phase != Revealed || slide.Question == nil || r.Rehearsal {
			return everyone, s.save(ctx, r)
		}
		row, err := r.row()
		if err != nil {
			return "", err
		}
		return everyone, s.progress.Reveal(ctx, row, r.credits(slide))
	})
}

// Show sets the run that the room watches for a lesson, and the player's step.
func (s *Service) Show(ctx context.Context, id, lessonID string, showing Showing) error {
	return s.lead(ctx, id, func(r *Room) error {
		if _, _, found := r.Slide(lessonID + "/" + lesson.StepRun); !found {
			return ErrUnknownLesson
		}
		r.Runs[lessonID] = showing
		return nil
	})
}

// StepShown moves the player of the room's run. A step that was meant for an earlier run changes nothing.
func (s *Service) StepShown(ctx context.Context, id, lessonID, run string, step int, screen uint32) error {
	return s.lead(ctx, id, func(r *Room) error {
		if shown, found := r.Runs[lessonID]; found && shown.Run == run {
			shown.Step, shown.LedBy = step, screen
			shown.Moves++
			r.Runs[lessonID] = shown
		}
		return nil
	})
}

// SetMode switches between led and self-paced.
func (s *Service) SetMode(ctx context.Context, id string, mode Mode) error {
	return s.lead(ctx, id, func(r *Room) error { return r.setMode(mode) })
}

// SetLocked closes the room to newcomers, or opens it.
func (s *Service) SetLocked(ctx context.Context, id string, locked bool) error {
	return s.lead(ctx, id, func(r *Room) error { r.Locked = locked; return nil })
}

// SetBoards shows the scores to the room, or hides them. It changes no result, so an ended workshop allows it.
func (s *Service) SetBoards(ctx context.Context, id string, shown bool) error {
	return s.change(ctx, id, s.action(func(r *Room) error { r.Boards = shown; return nil }))
}

// WithdrawLink ends the colleague's link that has this number, and so gives the workshop its next one.
func (s *Service) WithdrawLink(ctx context.Context, id string, number int) error {
	return s.change(ctx, id, s.action(func(r *Room) error {
		if number == r.Withdrawn {
			r.Withdrawn++
		}
		return nil
	}))
}

func (s *Service) lead(ctx context.Context, id string, apply func(*Room) error) error {
	return s.changeOpen(ctx, id, s.action(apply))
}

// action makes an edit of a facilitator's change to the State.
func (s *Service) action(apply func(*Room) error) edit {
	return func(ctx context.Context, r *Room) (audience, error) {
		if err := apply(r); err != nil {
			return "", err
		}
		s.noteAction(r)
		return everyone, s.save(ctx, r)
	}
}

func (s *Service) noteAction(r *Room) {
	r.LedAt = s.now().UnixMilli()
	r.Actions++
}

func (r *Room) setMode(mode Mode) error {
	switch {
	case mode != Led && mode != SelfPaced:
		return ErrUnknownMode
	case mode == SelfPaced && r.Rehearsal:
		return ErrRehearsal
	}
	r.Mode = mode
	return nil
}

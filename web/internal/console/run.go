package console

import (
	"maps"
	"net/http"
	"strconv"

	"kafkalab/internal/lesson"
	"kafkalab/internal/runs"
	"kafkalab/internal/workshop"
	"kafkalab/web/internal/live"
	"kafkalab/web/internal/page"
	"kafkalab/web/internal/view"
)

// onRunSlide finds the lesson whose run slide a form names. The sockets bring the change to every screen.
func (a *Area) onRunSlide(act func(*http.Request, *workshop.Room, *lesson.Lesson) error) page.Handler {
	return a.onWorkshop(func(w http.ResponseWriter, r *http.Request, room *workshop.Room) error {
		slide, _, found := room.Slide(r.PostForm.Get("lesson") + "/" + lesson.StepRun)
		if !found {
			return workshop.ErrUnknownLesson
		}
		if err := act(r, room, slide.Lesson); err != nil {
			return err
		}
		return page.NoContent(w)
	})
}

// startRun takes the fields of a lesson's Run step. One that is left out has its default.
func (a *Area) startRun(r *http.Request, room *workshop.Room, l *lesson.Lesson) error {
	if room.Ended() {
		return workshop.ErrEnded
	}
	fields := maps.Clone(r.PostForm)
	delete(fields, "lesson")
	if fields.Get(runs.ClientField) == "" {
		fields.Set(runs.ClientField, room.ClientAmong(page.RunnableClients(l.Scenario)))
	}
	plans, err := view.ReadRunForm(l, fields).Plans(r.Context())
	if err != nil {
		return err
	}
	// Each run stops the one before it, so the last to start must be the last to be shown.
	a.starting.Lock()
	defer a.starting.Unlock()
	run, err := a.Runs.StartForRoom(room.ID, string(page.Learner(r)), plans)
	if err != nil {
		return err
	}
	showing := workshop.Showing{Run: run.ID, Step: -1, Client: run.Client, Settings: run.Settings}
	return a.Workshops.Show(r.Context(), room.ID, l.ID, showing)
}

func (a *Area) stepRun(r *http.Request, room *workshop.Room, l *lesson.Lesson) error {
	step, err := strconv.Atoi(r.PostForm.Get("step"))
	if err != nil || step < 0 {
		return page.Refuse(r.Context(), http.StatusBadRequest, "slide.badStep")
	}
	screen, _ := strconv.ParseUint(r.PostForm.Get("screen"), 10, 32) // a sender with none is screen 0
	return a.Workshops.StepShown(r.Context(), room.ID, l.ID, r.PostForm.Get("run"), step, uint32(screen))
}

func showPanel(w http.ResponseWriter, r *http.Request, room *workshop.Room) error {
	return live.ServePanel(w, r, room, live.Facilitator)
}

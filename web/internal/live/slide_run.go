package live

import (
	"net/http"
	"slices"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"kafkalab/internal/lesson"
	"kafkalab/internal/workshop"
	"kafkalab/web/internal/page"
	"kafkalab/web/internal/view"
	"kafkalab/web/templates"
)

// PanelRoute is where a screen fetches its run slide's panel, under the address of its own workshop. So it is that
// workshop which decides, whatever others the browser is in.
const PanelRoute = "/panel/{lesson}/{client}"

// ServePanel answers PanelRoute. A learner gets the panel only with its slide, since it shows the fix.
func ServePanel(w http.ResponseWriter, r *http.Request, room *workshop.Room, viewer Viewer) error {
	slide, _, found := room.Slide(chi.URLParam(r, "lesson") + "/" + lesson.StepRun)
	if !found {
		return page.NotFound(r.Context())
	}
	if viewer == Learner && !room.Open(slide.Key()) {
		return page.Refuse(r.Context(), http.StatusConflict, "room.withheld")
	}
	return view.ServeSlidePanel(w, r, slide.Lesson, chi.URLParam(r, "client"))
}

func (s showing) run() templ.Component {
	shown, clients := s.room.Runs[s.lesson.ID], page.RunnableClients(s.lesson.Scenario)
	body := templates.RunSlide{
		Lesson: s.lesson.ID, Step: shown.Step, LedBy: shown.LedBy, Moves: shown.Moves,
		Settings: view.RunSettings(s.lesson, shown.Settings),
		Client:   s.room.ClientAmong(clients), Usual: s.room.ClientAmong(clients), Clients: clients,
	}
	if slices.Contains(clients, shown.Client) {
		body.Client = shown.Client
	}
	home := templates.ConsoleURL(s.room)
	if s.viewer == Learner {
		home = page.RoomURL(s.room.ID)
	}
	body.PanelURL = home + "/panel/" + s.lesson.ID + "/" + body.Client
	if shown.Run != "" {
		body.Run = view.RunRef(shown.Run, body.Settings)
	}
	if s.viewer == Facilitator {
		body.RunID, body.StartURL = shown.Run, home+"/run"
	}
	return templates.RunSlideBody(body)
}

package web

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"kafkalab/internal/catalog"
	"kafkalab/internal/lesson"
	"kafkalab/internal/symptoms"
	"kafkalab/web/internal/bench"
	"kafkalab/web/internal/console"
	"kafkalab/web/internal/fixit"
	"kafkalab/web/internal/learn"
	"kafkalab/web/internal/live"
	"kafkalab/web/internal/page"
	"kafkalab/web/internal/player"
	"kafkalab/web/internal/room"
	"kafkalab/web/internal/sandbox"
	"kafkalab/web/internal/transfer"
)

// routes is the only place where one area meets another.
func (s *Server) routes(config Config) chi.Router {
	english := &catalog.Catalog{Tracks: config.Tracks, Guide: config.Guide, Presets: config.Presets}
	addresses := page.Addresses{Public: config.PublicURL, Network: config.NetworkURL}
	signIn := console.SignIn{Secret: config.FacilitatorSecret, Addresses: addresses, Workshops: config.Workshops}
	frame := page.Frame{
		Brokers: config.Brokers, BrokerTrouble: s.broker.lastTrouble, IsFacilitator: signIn.IsFacilitator,
	}
	liveRooms := live.NewRooms(config.Workshops, s.sockets)

	roomArea := &room.Area{Workshops: config.Workshops, Rooms: liveRooms, Progress: s.progress}
	consoleArea := &console.Area{
		SignIn: signIn, Workshops: config.Workshops, Rooms: liveRooms, Runs: s.runs, Addresses: addresses,
	}
	benchArea := &bench.Area{
		Progress: s.progress, Runs: s.runs, Sockets: s.sockets,
		Broker: config.BenchBroker, Scenarios: english.Scenarios(),
	}
	playerArea := &player.Area{Runs: s.runs, Sockets: s.sockets, Holds: roomArea, Bench: benchArea}
	s.fixIt = &fixit.Area{
		Progress: s.progress, Runs: s.runs, Sockets: s.sockets, Holds: roomArea, AllowModules: sandbox.AllowModules,
	}
	s.search = symptoms.New(config.Guide, func(language string) lesson.Guide {
		return english.In(language, config.Translate).Guide
	})
	learnArea := &learn.Area{
		Progress: s.progress, Workshops: roomArea, Player: playerArea, BenchGoals: benchArea.Goals,
		FixIt: s.fixIt, Addresses: addresses, Search: s.search,
	}
	transferArea := &transfer.Area{Progress: s.progress, Addresses: addresses}

	site := page.Router{Mux: chi.NewRouter()}
	site.Use(frame.Provide, page.ChooseLanguage, recoverPanics, securityHeaders)
	site.Use(checkHost(config), originsOf(config).check, limitBody)
	site.Mux.NotFound(page.Handler(notFound).ServeHTTP)
	site.Mux.MethodNotAllowed(page.Handler(methodNotAllowed).ServeHTTP)

	// These set no learner's cookie, and are never rate limited.
	site.Get("/healthz", health(config.Store))
	site.Get("/broker", s.broker.serveStatus)
	site.Get("/static/*", static)
	if s.tries != nil {
		sandboxArea := &sandbox.Area{
			Tries: s.tries, Sockets: s.sockets, Addresses: addresses, WorkerScript: workerScript,
		}
		sandboxArea.Routes(site)
		s.fixIt.Tries = s.tries
	}

	pages := site.Group()
	pages.Use(page.Identify(s.progress, addresses), limitWrites(signIn.MayLead))
	pages.Use(page.RememberClient, page.ProvideCatalog(english, config.Translate))
	learnArea.Routes(pages)
	playerArea.Routes(pages)
	s.fixIt.Routes(pages)
	benchArea.Routes(pages)
	transferArea.Routes(pages)
	roomArea.Routes(pages)
	consoleArea.Routes(pages)
	return site.Mux
}

func notFound(_ http.ResponseWriter, r *http.Request) error { return page.NotFound(r.Context()) }

func methodNotAllowed(_ http.ResponseWriter, r *http.Request) error {
	return page.Refuse(r.Context(), http.StatusMethodNotAllowed, "error.method")
}

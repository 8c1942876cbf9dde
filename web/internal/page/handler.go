// Package page holds what every area of the site shares: the handler and its error, who is asking and in which
// language, the frame around a page, and sockets.
package page

import (
	"log/slog"
	"net/http"

	"github.com/go-chi/chi/v5"

	"kafkalab/web/locales"
	"kafkalab/web/templates"
)

// Handler answers a request, or returns an error before it has written anything.
type Handler func(http.ResponseWriter, *http.Request) error

// ServeHTTP runs h and answers with its error, if any: as a page to a browser, and as {"error": message} to a script.
func (h Handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	err := h(w, r)
	if err == nil {
		return
	}
	failure, refused := Refusal(r.Context(), err)
	if !refused {
		logFailure(r, err)
		failure = ownFault(r.Context(), err)
	}
	switch {
	case !WantsHTML(r):
		_ = JSON(w, failure.Status, map[string]string{"error": failure.Message})
	case failure.Redirect != "":
		_ = SeeOther(w, r, failure.Redirect)
	default:
		title := locales.T(r.Context(), "error.title")
		if failure.Status == http.StatusNotFound {
			title = locales.T(r.Context(), "error.notFoundTitle")
		}
		_ = Render(w, r, failure.Status, templates.ErrorPage(Shell(r, title), failure.Status, failure.Message))
	}
}

// logFailure names the route and not the path, which may hold a secret.
func logFailure(r *http.Request, err error) {
	if r.Context().Err() != nil {
		return // the client has gone, which is what made the work fail
	}
	route := chi.RouteContext(r.Context()).RoutePattern()
	slog.Error("request failed", "method", r.Method, "route", route, "error", err)
}

// Middleware wraps a Handler. It refuses a request by returning an error in place of calling next.
type Middleware func(next Handler) Handler

// Router is where an area adds its routes.
type Router struct{ Mux chi.Router }

// Get adds a route that only reads.
func (r Router) Get(pattern string, h Handler) {
	r.Mux.Method(http.MethodGet, pattern, h)
	r.Mux.Method(http.MethodHead, pattern, h)
}

// Post adds a route that takes a form.
func (r Router) Post(pattern string, h Handler) { r.Mux.Method(http.MethodPost, pattern, h) }

// Use wraps all of r's routes, the first middleware outermost. Call it before adding any route.
func (r Router) Use(middlewares ...Middleware) {
	for _, wrap := range middlewares {
		r.Mux.Use(func(next http.Handler) http.Handler {
			return wrap(func(w http.ResponseWriter, r *http.Request) error {
				next.ServeHTTP(w, r)
				return nil
			})
		})
	}
}

// Group returns a router for routes that have further middleware of their own.
func (r Router) Group() Router { return Router{r.Mux.Group(nil)} }

// Under returns a router for every path that starts with prefix.
func (r Router) Under(prefix string) Router {
	return Router{r.Mux.Route(prefix, func(chi.Router) {})}
}

package web_test

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"kafkalab/internal/browsertest"
	"kafkalab/internal/workshop"
	"kafkalab/web"
)

// line stands between a browser and a site, as a network does.
type line struct {
	net.Listener
	url     string
	silent  atomic.Bool            // what the site sends is lost, and nothing closes
	failing atomic.Pointer[string] // a request with this in its path gets a proxy's 502
	sockets atomic.Int32           // how many were asked for
}

type lineConn struct {
	net.Conn
	line *line
}

func (l *line) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return lineConn{conn, l}, err
}

func (c lineConn) Write(data []byte) (int, error) {
	if c.line.silent.Load() {
		return len(data), nil
	}
	return c.Conn.Write(data)
}

func lineTo(t *testing.T, site string) *line {
	target, _ := url.Parse(site)
	l, forward := &line{}, httputil.NewSingleHostReverseProxy(target)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Upgrade") != "" {
			l.sockets.Add(1)
		}
		if failing := l.failing.Load(); failing != nil && strings.Contains(r.URL.Path, *failing) {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		forward.ServeHTTP(w, r)
	}))
	l.Listener, server.Listener = server.Listener, l
	server.Start()
	t.Cleanup(server.Close)
	l.url = server.URL
	return l
}

// cut takes page offline. The event makes it give up its socket, which the line then refuses.
func (l *line) cut(page *browsertest.Page) {
	l.failing.Store(new("/"))
	browsertest.Eval[bool](page, `dispatchEvent(new Event("offline"))`)
	page.WaitText("#live-state", "Reconnecting")
}

func (l *line) mend() { l.failing.Store(nil) }

const noError = `!document.getElementById("live-error").innerText`

func TestASilentSocketIsNoticedAndAQuietOneIsKept(t *testing.T) {
	d := newDesk(t, web.Config{})
	quiet, dead := lineTo(t, d.site), lineTo(t, d.site)
	console := d.openConsole(quiet.url)
	ada := d.openSeat(dead.url)
	console.WaitText("#console-learners", "Ada") // its last news
	browsertest.Eval[bool](ada, `addEventListener("live-update", () => { window.heard = true; }, true),
		dispatchEvent(new Event("online"))`)
	ada.WaitFor("window.heard") // on a new socket, so her silence starts after the console's
	dead.silent.Store(true)
	ada.WaitText("#live-state", "Reconnecting")
	dead.silent.Store(false)
	d.press("/go", "slide="+firstQuestion)
	ada.Wait("form[data-vote]")
	ada.WaitText("#live-state", "Live")
	if got := quiet.sockets.Load(); got != 1 {
		t.Errorf("the console, which only had no news, opened %d sockets, want 1", got)
	}
}

func TestAButtonPressedOfflineTakesEffectUnlessTheRoomHasMoved(t *testing.T) {
	d := newDesk(t, web.Config{})
	d.press("/go", "slide="+firstQuestion)
	network := lineTo(t, d.site)
	console := d.openConsole(network.url)
	network.cut(console)
	console.Click("#phase-discuss")
	console.Click("#set-lock")
	console.WaitText("#live-error", "not saved yet")
	network.mend()
	console.Wait("#phase-vote-again.primary")
	console.Wait(".desk-invite .desk-flag")
	console.WaitFor(noError)

	network.cut(console)
	console.Click("#phase-reveal")
	console.WaitText("#live-error", "not saved yet")
	d.press("/go", "slide=telling-id/checkpoint/q2") // as a colleague would
	network.mend()
	console.WaitFor(noError)
	if got := d.room().Phases[firstQuestion]; got != workshop.Discuss {
		t.Errorf("the question that the room had left is in phase %d, want %d", got, workshop.Discuss)
	}
}

func TestStepsTakenOfflineReachTheRoom(t *testing.T) {
	d := deskAtRunSlide(t, nil)
	network := lineTo(t, d.site)
	console, ada := stage{d.openConsole(network.url), t, d.site}, d.openSeat(d.site)
	runOnSlide(d, console, shownLesson, "")
	console.WaitFor(`document.getElementById("room-run").dataset.step === ` + scrubberOfRun + ".max")
	t.Log("the push after the outage repeats a colleague's step, which must not undo the later ones")
	d.colleagueSteps(8)
	console.WaitFor(scrubberOfRun + ".valueAsNumber === 8")
	network.cut(console.Page)
	for range 3 {
		console.Click(`[data-part="back"]`)
	}
	place := browsertest.Eval[string](console.Page, `document.querySelector('[data-part="position"]').textContent`)
	console.WaitText("#live-error", "not saved yet")
	network.mend()
	ada.WaitText(`[data-part="position"]`, place)
	console.WaitFor(noError)
	console.WaitText(`[data-part="position"]`, place)

	t.Log("a colleague's move during the outage wins, though it is to the step that the console last heard of")
	d.colleagueSteps(8)
	console.WaitFor(scrubberOfRun + ".valueAsNumber === 8")
	network.cut(console.Page)
	console.Click(`[data-part="back"]`)
	console.WaitText("#live-error", "not saved yet")
	d.colleagueSteps(8)
	network.mend()
	console.WaitFor(scrubberOfRun + ".valueAsNumber === 8")
	console.WaitFor(noError)
	if got := d.room().Runs[shownLesson].Step; got != 8 {
		t.Errorf("the room is at step %d, want the colleague's 8", got)
	}
}

func (d desk) colleagueSteps(step int) {
	const screen = 1
	d.must(d.workshops.StepShown(d.t.Context(), d.id, shownLesson, d.room().Runs[shownLesson].Run, step, screen))
}

func TestAPanelThatFailsToLoadSaysSoAndRecovers(t *testing.T) {
	d := deskAtRunSlide(t, playUntilStopped)
	for _, piece := range []string{"/panel/", "run-card.css", "run/viewer.js"} {
		network := lineTo(t, d.site)
		network.failing.Store(&piece)
		console := d.openConsole(network.url)
		console.Wait("#room-run-trouble") // a hidden element has its text too
		network.mend()
		console.Wait(".run-card")
		console.WaitFor(`document.getElementById("room-run-trouble").hidden`)
	}
}

func TestALateVotesRefusalCanBeClosedAndGoesByItself(t *testing.T) {
	d := newDesk(t, web.Config{})
	d.press("/go", "slide="+firstQuestion)
	network := lineTo(t, d.site)
	ada := d.openSeat(network.url)
	voteTooLate := func(slide string) {
		ada.Wait(fmt.Sprintf(`[data-slide=%q] form[data-vote]`, slide))
		network.cut(ada)
		d.press("/phase", "phase=discuss&slide="+slide)
		network.failing.Store(new("/live")) // the refusal comes before the push
		ada.Click("label.option")
		ada.WaitText("#live-error", "Voting closed")
		network.mend()
		ada.Wait("#discussion")
		ada.WaitText("#live-error", "Voting closed")
	}
	voteTooLate(firstQuestion)
	const second = "telling-id/checkpoint/q2"
	d.press("/go", "slide="+second)
	ada.WaitFor(noError)

	voteTooLate(second)
	ada.Click(`#live-error button[aria-label="Close"]`)
	ada.WaitFor(noError)
}

func TestOnAPhoneTheBoardsOpenInSight(t *testing.T) {
	d := newDesk(t, web.Config{})
	d.press("/go", "slide="+firstQuestion)
	console, ada := d.openConsole(d.site), d.openSeat(d.site)
	console.Resize(390, 700)
	ada.Resize(390, 700)
	browsertest.Eval[bool](ada, "scrollTo(0, 9999), true")
	console.Click("#set-boards")
	for page, board := range map[*browsertest.Page]string{ada: "#room-board .board", console: "[data-shown] .board"} {
		page.Wait(board)
		if why := page.Hidden(board); why != "" {
			t.Errorf("%s is %s, want it in sight", board, why)
		}
	}
}

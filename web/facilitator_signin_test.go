package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"
	"github.com/gorilla/websocket"

	"kafkalab/web"
)

// dialAs opens a socket with d's cookies and certificates, and returns the status of the handshake.
func dialAs(d device, path, origin string) (*websocket.Conn, int) {
	d.t.Helper()
	dialer := websocket.Dialer{Jar: d.client.Jar}
	if transport, ok := d.client.Transport.(*http.Transport); ok {
		dialer.TLSClientConfig = transport.TLSClientConfig
	}
	address := "ws" + strings.TrimPrefix(d.site, "http") + path
	conn, response, err := dialer.DialContext(d.t.Context(), address, http.Header{"Origin": {origin}})
	if response == nil {
		d.t.Fatal(err)
	}
	_ = response.Body.Close()
	if conn != nil {
		d.t.Cleanup(func() { _ = conn.Close() })
	}
	return conn, response.StatusCode
}

func TestEveryFacilitatorRouteRefusesLearnersAndStrangers(t *testing.T) {
	d := newDesk(t, web.Config{})
	learner, member := d.seat("Ada")
	before := d.room()
	fill := strings.NewReplacer(
		"{workshop}", d.id, "{member}", fmt.Sprint(member.ID), "{lesson}", "telling-id", "{client}", "go")
	const form = "title=Other&mode=self-paced&lesson=telling-id&phase=reveal&on=true&name=Eve&step=1" +
		"&slide=" + firstQuestion

	var walked []string
	check := func(method, route string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		if !strings.HasPrefix(route, "/facilitator") {
			return nil
		}
		path := fill.Replace(route)
		if strings.Contains(path, "{") {
			return fmt.Errorf("this test needs a value for a parameter of %s", route)
		}
		walked = append(walked, method+" "+path)
		refusal := "This page is for the facilitator"
		if method == http.MethodHead {
			refusal = "" // its answer has no body
		}
		for _, who := range []device{learner, newDevice(t, d.site)} {
			who.send(method, path, form, nil).is(http.StatusForbidden).has(refusal)
			who.send(method, path, form, []string{"Cookie", "lab_facilitator=" + deskSecret[1:]}).
				is(http.StatusForbidden).has(refusal)
			who.send(method, path+"?key=", form, nil).is(http.StatusForbidden)
			if _, status := dialAs(who, path, d.site); status != http.StatusForbidden {
				t.Errorf("a socket to %s got status %d", route, status)
			}
		}
		return nil
	}
	d.must(chi.Walk(web.Routes(), check))
	for _, want := range []string{
		"GET " + d.console + "/projector/live", "POST " + d.console + "/run", "POST " + d.console + "/delete",
	} {
		if !slices.Contains(walked, want) {
			t.Errorf("%s is not among %v", want, walked)
		}
	}
	// Any change makes a new Room.
	if rooms := d.workshops.Rooms(); len(rooms) != 1 || rooms[0] != before {
		t.Errorf("the workshops changed: %+v", rooms)
	}
}

func TestOnlyTheWholeSecretSignsIn(t *testing.T) {
	newDevice(t, startSite(t, web.Config{})).get("/facilitator?key=").is(http.StatusForbidden)

	d := newDevice(t, startSite(t, web.Config{FacilitatorSecret: deskSecret}))
	d.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	d.get("/facilitator?key=" + deskSecret[1:]).is(http.StatusForbidden).has("Copy the whole link")
	next := d.get("/facilitator?key=" + deskSecret).is(http.StatusSeeOther).header.Get("Location")
	if next != "/facilitator" {
		t.Errorf("signing in leads to %q", next)
	}
	d.get("/facilitator").is(http.StatusOK).lacks(deskSecret)
	d.post("/facilitator/sign-out", "").is(http.StatusSeeOther)
	d.get("/facilitator").is(http.StatusForbidden)
}

func TestAWorkshopRunsBehindATLSProxy(t *testing.T) {
	proxy := httptest.NewUnstartedServer(nil)
	public := publicURL(proxy.Listener.Addr().String())
	d := newDesk(t, web.Config{PublicURL: public})
	lab, err := url.Parse(d.site)
	d.must(err)
	proxy.Config.Handler = httputil.NewSingleHostReverseProxy(lab)
	proxy.StartTLS()
	t.Cleanup(proxy.Close)
	d.device = newDevice(t, proxy.URL)
	d.client.Transport = proxy.Client().Transport
	d.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

	link := strings.TrimPrefix(web.FacilitatorLink(public, deskSecret), proxy.URL)
	cookies := d.get(link).is(http.StatusSeeOther).header.Values("Set-Cookie")
	guarded := regexp.MustCompile(`HttpOnly; Secure; SameSite=Lax`).FindAllString(strings.Join(cookies, "\n"), -1)
	if len(guarded) != 2 {
		t.Errorf("want the learner's and the facilitator's cookies guarded, got %q", cookies)
	}
	d.get(d.console).is(http.StatusOK).has(proxy.URL + "/join/" + d.room().Code)

	const elsewhere = "https://elsewhere.example"
	d.post(d.console+"/lock", "on=true", "Origin", elsewhere).is(http.StatusForbidden)
	if _, status := dialAs(d.device, d.console+"/live", elsewhere); status != http.StatusForbidden {
		t.Errorf("another site's socket got status %d", status)
	}
	socket, status := dialAs(d.device, d.console+"/live", proxy.URL)
	if socket == nil {
		t.Fatalf("the console's socket got status %d", status)
	}
	for _, want := range []string{"Lock the room", "Unlock the room"} {
		if _, html, err := socket.ReadMessage(); err != nil || !strings.Contains(string(html), want) {
			t.Fatalf("no %q in %s (%v)", want, html, err)
		}
		d.post(d.console+"/lock", "on=true", "Origin", proxy.URL).is(http.StatusNoContent)
	}
}

func TestHeadIsAnsweredLikeGet(t *testing.T) {
	d := newDesk(t, web.Config{})
	for path, want := range map[string]int{
		"/": http.StatusOK, "/healthz": http.StatusOK, "/facilitator": http.StatusOK, "/nowhere": http.StatusNotFound,
	} {
		d.send(http.MethodHead, path, "", nil).is(want)
	}
}

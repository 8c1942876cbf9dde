// Package browsertest drives a real Chromium from tests.
package browsertest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"kafkalab/internal/testenv"
)

// patience only bounds a failing test; a passing one waits on conditions.
const patience = 60 * time.Second

// Page is a browser with one tab and its own cookies. Each method fails the
// test if it cannot do its job. Selectors are CSS, or XPath if they start with "/".
type Page struct {
	t   testing.TB
	ctx context.Context
}

// Open starts Chromium for the length of the test. Without one it skips the test, or fails it in CI.
// An uncaught exception or a breach of the content security policy also fails the test.
func Open(t testing.TB) *Page {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(t)),
		chromedp.WindowSize(1440, 1000),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // the sandbox refuses to run as root
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-sync", true),
		chromedp.NoFirstRun,
	)
	allocator, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	messages, watched := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Source == "security" {
				t.Errorf("in the browser: %s", message)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		<-watched
	})
	return &Page{t: t, ctx: ctx}
}

func findChromium(t testing.TB) string {
	t.Helper()
	names := []string{
		"chromium-headless-shell", // the same engine without the browser's own windows, so it starts far sooner
		"chromium", "chromium-browser", "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	testenv.Missing(t, "Chromium is not on the PATH")
	return ""
}

// Named is the selector of the button or link in the page's main part whose text is exactly name.
func Named(name string) string {
	return fmt.Sprintf(`//main//*[self::button or self::a][normalize-space()=%q]`, name)
}

// Go loads url.
func (p *Page) Go(url string) {
	p.t.Helper()
	p.Do("open "+url, chromedp.Navigate(url))
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	p.Do("reload", chromedp.Reload())
}

// Click waits for an element and clicks it with the mouse.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.Wait(selector)
	point := Eval[[2]float64](p, `(() => {
		const element = `+find(selector)+`;
		element.scrollIntoView({block: "center"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})()`)
	p.Do("click "+selector, chromedp.MouseClickXY(point[0], point[1]))
}

// Follow clicks an element and waits for the page that it leads to.
func (p *Page) Follow(selector string) {
	p.t.Helper()
	Eval[bool](p, "window.leftBehind = true")
	p.Click(selector)
	p.WaitFor("!window.leftBehind")
}

// Press types keys into whatever has the focus.
func (p *Page) Press(keys string) {
	p.t.Helper()
	p.Do(fmt.Sprintf("press %q", keys), chromedp.KeyEvent(keys))
}

// Wait waits until an element is shown.
func (p *Page) Wait(selector string) {
	p.t.Helper()
	p.WaitFor(find(selector) + "?.checkVisibility()")
}

// WaitText waits until an element shows text.
func (p *Page) WaitText(selector, text string) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf("%s?.innerText.includes(%q)", find(selector), text))
}

// WaitFor waits until the page has loaded and a JavaScript expression is true.
// It polls from outside the page, so that it outlasts a navigation. Fonts count: a late one moves what is on the page.
func (p *Page) WaitFor(expression string) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	check := chromedp.Evaluate[bool](
		`document.readyState === "complete" && Boolean(` + expression + `) && document.fonts.status === "loaded"`)
	for tick := time.Tick(20 * time.Millisecond); ; <-tick {
		met, err := chromedp.Run(ctx, check)
		if met {
			return
		}
		if ctx.Err() != nil {
			text := Eval[string](p, "document.body.innerText")
			p.t.Fatalf("never true: %s (%v)\nThe page says:\n%s", expression, err, text)
		}
	}
}

// Resize sets the size of the viewport.
func (p *Page) Resize(width, height int64) {
	p.t.Helper()
	p.Do("resize", chromedp.EmulateViewport(width, height))
}

// PDF prints the page.
func (p *Page) PDF(options ...chromedp.PDFOption) []byte {
	p.t.Helper()
	return run(p, "print", chromedp.PrintToPDF(options...))
}

// Screenshot writes a PNG of the whole page to path.
func (p *Page) Screenshot(path string) {
	p.t.Helper()
	if err := os.WriteFile(path, run(p, "take a screenshot", chromedp.FullScreenshot(100)), 0o600); err != nil {
		p.t.Fatal(err)
	}
}

// WindowScreenshot writes a PNG of what the window shows to path.
func (p *Page) WindowScreenshot(path string) {
	p.t.Helper()
	if err := os.WriteFile(path, run(p, "take a screenshot", chromedp.CaptureScreenshot()), 0o600); err != nil {
		p.t.Fatal(err)
	}
}

// Do runs any other action; what names it in a failure.
func (p *Page) Do(what string, action chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	run(p, what, action)
}

// Eval returns the value of a JavaScript expression.
func Eval[T any](p *Page, expression string) T {
	p.t.Helper()
	return run(p, "evaluate "+expression, chromedp.Evaluate[T](expression))
}

// Await returns what a promise in the page resolves to.
func Await[T any](p *Page, expression string) T {
	p.t.Helper()
	return run(p, "await "+expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func run[T any](p *Page, what string, action chromedp.Action[T]) T {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		p.t.Fatalf("could not %s: %v", what, err)
	}
	return value
}

func find(selector string) string {
	if strings.HasPrefix(selector, "/") {
		return fmt.Sprintf(
			"document.evaluate(%q, document, null, XPathResult.FIRST_ORDERED_NODE_TYPE).singleNodeValue", selector)
	}
	return fmt.Sprintf("document.querySelector(%q)", selector)
}

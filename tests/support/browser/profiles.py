"""Browser contexts that are wiped and lent again, as a third of a page's cost is a new process and its compiling."""

from collections import defaultdict
from urllib.parse import urlsplit

from support.browser.pages import open_bare, open_in, report_errors, screen

# With these, a context's pages all share the process of its first.
ONE_PROCESS_A_CONTEXT = ("--renderer-process-limit=1", "--disable-site-isolation-trials")


class _Profile:
    def __init__(self, browser, options, errors):
        self.context = browser.new_context(**options)
        self.links = set()
        report_errors(self.context, errors)
        self._keeper = self.context.new_page()
        self._debugger = self.context.new_cdp_session(self._keeper)

    def wipe(self):
        """Whether it is as new. A faked clock cannot be taken back."""
        if self._keeper.is_closed() or not self._keeper.evaluate("String(setTimeout).includes('[native code]')"):
            return False
        for page in self.context.pages:
            if page != self._keeper:
                self.links.add(page.url)
                page.close()
        for origin in {f"{link.scheme}://{link.netloc}" for link in map(urlsplit, self.links)}:
            self._debugger.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        self._debugger.send("Network.clearBrowserCache")
        self.context.clear_permissions()
        self.links.clear()
        return True


class Profiles:
    """`errors` are those of the scripts of every page since the last `take_back`."""

    def __init__(self, browser):
        self.errors = []
        self._browser = browser
        self._idle = defaultdict(list)
        self._lent = []

    def open(self, link, script=None, bare=False, **options):
        """A page that shares no storage with any other."""
        idle = self._idle[repr(options)]
        profile = idle.pop() if idle else _Profile(self._browser, screen(**options), self.errors)
        self._lent.append((profile, idle))
        profile.links.add(link)
        return open_bare(profile.context, link) if bare else open_in(profile.context, link, script)

    def take_back(self):
        """Closes every page, those of other contexts too, and returns the errors."""
        while self._lent:
            profile, idle = self._lent.pop()
            if profile.wipe():
                idle.append(profile)
        kept = [profile.context for idle in self._idle.values() for profile in idle]
        for context in self._browser.contexts:
            if context not in kept:
                context.close()
        errors, self.errors[:] = list(self.errors), []
        return errors

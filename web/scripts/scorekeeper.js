// The scorekeeper has an address of its own, but is a screen of the one app, and shares its storage and its cache.
location.replace(`../index.html?scorekeeper${location.search.replace("?", "&")}`);

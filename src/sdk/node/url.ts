// `node:url`, which exports two of the globals.
const [Url, SearchParams] = [URL, URLSearchParams];
type Url = URL;
type SearchParams = URLSearchParams;

export { SearchParams as URLSearchParams, Url as URL };

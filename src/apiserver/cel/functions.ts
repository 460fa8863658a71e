// The functions that kube-apiserver 1.34 allows in a new expression. A conformance test confirms each one.

const STANDARD = `bool bytes contains double duration dyn endsWith getDate getDayOfMonth getDayOfWeek getDayOfYear
  getFullYear getHours getMilliseconds getMinutes getMonth getSeconds int matches size startsWith string timestamp type uint`;
const STRINGS = `charAt find findAll format indexOf join lastIndexOf lowerAscii replace split strings.quote substring trim
  upperAscii`;
const COLLECTIONS = "isSorted max min sets.contains sets.equivalent sets.intersects sum";
const OPTIONALS = `first hasValue last optional.none optional.of optional.ofNonZeroValue optional.unwrap or orValue
  unwrapOpt value`;
const AUTHORIZER = `allowed check error errored fieldSelector group labelSelector name namespace path reason resource
  serviceAccount subresource`;
const QUANTITIES =
  "add asApproximateFloat asInteger compareTo isGreaterThan isInteger isLessThan isQuantity quantity sign sub";
const VERSIONS = "isSemver major minor patch semver";
const URLS = "getEscapedPath getHost getHostname getPort getQuery getScheme isURL url";
const NETWORKS = `cidr containsCIDR containsIP family ip ip.isCanonical isCIDR isGlobalUnicast isIP isLinkLocalMulticast
  isLinkLocalUnicast isLoopback isUnspecified masked prefixLength`;
const FORMATS = `format.byte format.date format.datetime format.dns1035Label format.dns1035LabelPrefix format.dns1123Label
  format.dns1123LabelPrefix format.dns1123Subdomain format.dns1123SubdomainPrefix format.labelValue format.named
  format.qualifiedName format.uri format.uuid validate`;

export const FUNCTIONS: ReadonlySet<string> = new Set(
  [STANDARD, STRINGS, COLLECTIONS, OPTIONALS, AUTHORIZER, QUANTITIES, VERSIONS, URLS, NETWORKS, FORMATS].flatMap(
    (names) => names.split(/\s+/),
  ),
);

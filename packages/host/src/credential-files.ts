const TEMPLATE = /[._-](?:example|sample|template|dist|defaults)(?:\.\w+)?$|\.pub$/

const CREDENTIALS = [
  /\/(?:\.env(?:[._-][^/]*)?|[^/]+\.env|\.envrc|\.flaskenv|\.dev\.vars(?:\.[^/]*)?)$/,
  /\/(?:[._]netrc|\.(?:npmrc|yarnrc\.yml|pypirc|pgpass|my\.cnf|htpasswd|git-credentials|vault-token|s3cfg|boto))$/,
  /\/id_(?:rsa|dsa|ecdsa|ed25519)[^/]*$/,
  /\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|keytab|ovpn|tfvars(?:\.json)?|tfstate(?:\.backup)?)$/,
  /\/\.?(?:[^/]*[._-])?(?:credentials?|secrets?)(?:\.(?:local|dev|prod|production))?(?:\.(?:json|ya?ml|toml|ini|xml|txt|csv|properties))?$/,
  /\/(?:auth|token|(?:service[_-]?account|client_secret)[^/]*)\.json$/,
  /\/(?:kubeconfig|\.\w+_history|consolehost_history\.txt)$/,
  /\/\.(?:ssh|aws|azure|gnupg|kube|secrets|password-store|config\/(?:gh|gcloud|rclone))(?:\/|$)/,
  // A remote's address can hold a token.
  /\/\.(?:docker\/config\.json|git\/config)$/,
]

/** Whether a file of this name usually holds a key or a password. The path is absolute, of any platform. */
export function isCredentialFile(path: string): boolean {
  const plain = path
    .toLowerCase()
    .replaceAll('\\', '/')
    // Windows opens `.env` for `.env.` and for `.env::$DATA`, and an editor keeps its copy in `.env~`.
    .replace(/:[^/]*$/, '')
    .replace(/(?<![. ~])[. ~]+$/, '')
  return !TEMPLATE.test(plain) && CREDENTIALS.some((pattern) => pattern.test(plain))
}

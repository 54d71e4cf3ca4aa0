package org.triptych.data;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.Route;
import org.jspecify.annotations.Nullable;
import org.triptych.formats.InputException;

/** {@code HTTPS_PROXY}, {@code HTTP_PROXY} and {@code NO_PROXY}, which Java itself ignores. */
final class ProxyVariables extends ProxySelector {
  private static final String AUTHORIZATION = "Proxy-Authorization";

  private final Map<String, String> environment;

  ProxyVariables(Map<String, String> environment) {
    this.environment = environment;
  }

  private Optional<String> variable(String name) {
    return Stream.of(name.toLowerCase(Locale.ROOT), name.toUpperCase(Locale.ROOT))
        .map(each -> environment.getOrDefault(each, "").strip())
        .filter(value -> !value.isEmpty())
        .findFirst();
  }

  private boolean isExempt(HttpUrl url) {
    return variable("no_proxy").stream()
        .flatMap(list -> Stream.of(list.toLowerCase(Locale.ROOT).split("[,\\s]+")))
        .map(entry -> entry.replaceFirst("^\\*?\\.", "").replaceFirst(":" + url.port() + "$", ""))
        .anyMatch(entry -> entry.equals("*") || ("." + url.host()).endsWith("." + entry));
  }

  /** The proxy that the variables name for an address. */
  Optional<HttpUrl> proxyFor(HttpUrl url) {
    String name = url.scheme().toUpperCase(Locale.ROOT) + "_PROXY";
    return variable(name)
        .filter(any -> !isExempt(url))
        .map(
            value -> {
              HttpUrl proxy = HttpUrl.parse(value.contains("://") ? value : "http://" + value);
              if (proxy == null || proxy.isHttps()) {
                // The value may hold a password, so it is not shown.
                throw new InputException(name + " must look like http://[USER:PASSWORD@]HOST:PORT");
              }
              return proxy;
            });
  }

  @Override
  public List<Proxy> select(URI uri) {
    HttpUrl url = HttpUrl.get(uri.toString());
    return proxyFor(url)
        .map(proxy -> InetSocketAddress.createUnresolved(proxy.host(), proxy.port()))
        .map(address -> List.of(new Proxy(Proxy.Type.HTTP, address)))
        .orElseGet(() -> isExempt(url) ? List.of(Proxy.NO_PROXY) : getDefault().select(uri));
  }

  @Override
  public void connectFailed(URI uri, SocketAddress address, IOException failure) {
    // There is no second proxy to turn to.
  }

  /** The request again with the proxy's password, unless there is none or it was refused. */
  @Nullable Request authenticate(@Nullable Route route, Response refusal) {
    Request request = refusal.request();
    return proxyFor(request.url())
        .filter(proxy -> !proxy.username().isEmpty() && request.header(AUTHORIZATION) == null)
        .map(proxy -> Credentials.basic(proxy.username(), proxy.password()))
        .map(basic -> request.newBuilder().header(AUTHORIZATION, basic).build())
        .orElse(null);
  }
}

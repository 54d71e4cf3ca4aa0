package org.triptych.data;

import com.google.common.base.Throwables;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.ProtocolException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.cert.CertificateException;
import java.security.cert.CertificateExpiredException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.net.ssl.SSLPeerUnverifiedException;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.ResponseBody;
import org.triptych.formats.InputException;

/**
 * Copies an address to a file, through proxies and redirects, and tries again after a passing
 * fault.
 *
 * @param environment where the proxy variables are read
 * @param stall how long a server may be silent
 * @param firstPause before the second attempt; each later pause is twice the last
 */
public record Downloader(Map<String, String> environment, Duration stall, Duration firstPause) {
  private static final int ATTEMPTS = 3;
  private static final Duration CONNECT = Duration.ofSeconds(5);

  public static Downloader standard() {
    return new Downloader(System.getenv(), Duration.ofSeconds(15), Duration.ofSeconds(1));
  }

  @Override
  public String toString() {
    // The environment may hold secrets.
    return "Downloader";
  }

  /** An answer other than the file. */
  private static final class Refusal extends IOException {
    private static final long serialVersionUID = 1L;
    private final int status;

    Refusal(int status) {
      super(
          switch (status) {
            case 404, 410 -> "it is not there (HTTP " + status + ")";
            case 407 -> "the proxy wants a user and password that it accepts (HTTP 407)";
            default -> "the server answered HTTP " + status;
          });
      this.status = status;
    }
  }

  /** A failure's message says why, in the user's terms. */
  void copy(String address, Path file, double megabytes, Consumer<String> progress)
      throws IOException {
    if (address.startsWith("file:/")) {
      try {
        Path source = Path.of(URI.create(address.replace(" ", "%20")));
        Files.copy(source, file, StandardCopyOption.REPLACE_EXISTING);
      } catch (NoSuchFileException e) {
        throw new IOException("it is not there", e);
      } catch (IllegalArgumentException e) {
        throw new InputException(address + " is not the address of a file", e);
      }
      return;
    }
    HttpUrl url = HttpUrl.parse(address);
    if (url == null) {
      throw new InputException(address + " is not an http, https or file address");
    }
    ProxyVariables proxies = new ProxyVariables(environment);
    String through =
        proxies
            .proxyFor(url)
            .map(proxy -> ", through the proxy " + proxy.host() + ":" + proxy.port())
            .orElse("");
    OkHttpClient client =
        new OkHttpClient.Builder()
            .proxySelector(proxies)
            .proxyAuthenticator(proxies::authenticate)
            .connectTimeout(CONNECT)
            .readTimeout(stall)
            .build();
    RetryPolicy<Object> retries =
        RetryPolicy.builder()
            .handleIf(Downloader::mayPass)
            .withMaxAttempts(ATTEMPTS)
            .withBackoff(firstPause, firstPause.multipliedBy(1 << ATTEMPTS))
            .onRetry(
                last -> progress.accept("  Trying again: " + reason(last.getLastException()) + "."))
            .build();
    try {
      Failsafe.with(retries).run(() -> attempt(client, url, file, megabytes, progress));
    } catch (FailsafeException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw new IOException(reason(cause) + through, cause);
    } finally {
      client.connectionPool().evictAll();
    }
  }

  private static void attempt(
      OkHttpClient client, HttpUrl url, Path file, double megabytes, Consumer<String> progress)
      throws IOException {
    // Checksums are of the bytes as published, so nothing may be unpacked on the way.
    Request request = new Request.Builder().url(url).header("Accept-Encoding", "identity").build();
    try (Response response = client.newCall(request).execute()) {
      if (response.code() != 200) {
        throw new Refusal(response.code());
      }
      ResponseBody body = Objects.requireNonNull(response.body());
      long size = body.contentLength() >= 0 ? body.contentLength() : (long) (megabytes * 1e6);
      DownloadProgress meter = new DownloadProgress(size, System::nanoTime, progress);
      try (InputStream in = body.byteStream();
          OutputStream out = Files.newOutputStream(file)) {
        byte[] buffer = new byte[1 << 16];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
          out.write(buffer, 0, count);
          meter.add(count);
        }
      }
    }
  }

  private static boolean mayPass(Throwable failure) {
    if (failure instanceof Refusal refusal) {
      return refusal.status >= 500 || refusal.status == 408 || refusal.status == 429;
    }
    return failure instanceof IOException
        && !(failure instanceof UnknownHostException || failure instanceof FileSystemException)
        && !isAboutCertificate(failure)
        && !isRedirectLoop(failure);
  }

  private static boolean isAboutCertificate(Throwable failure) {
    return failure instanceof SSLPeerUnverifiedException
        || Throwables.getCausalChain(failure).stream()
            .anyMatch(CertificateException.class::isInstance);
  }

  private static boolean isRedirectLoop(Throwable failure) {
    return String.valueOf(failure.getMessage()).startsWith("Too many follow-up requests");
  }

  private static String reason(Throwable failure) {
    List<Throwable> causes = Throwables.getCausalChain(failure);
    if (causes.stream().anyMatch(CertificateExpiredException.class::isInstance)) {
      return "the server's certificate has expired";
    }
    if (isAboutCertificate(failure)) {
      return "the server's certificate is not trusted or has expired (if your network signs with"
          + " its own authority, name a trust store with"
          + " TRIPTYCH_JAVA_OPTS=-Djavax.net.ssl.trustStore=FILE)";
    }
    if (isRedirectLoop(failure)) {
      return "it redirects without end";
    }
    if (failure instanceof UnknownHostException) {
      return "the host cannot be found (behind a proxy, set HTTPS_PROXY)";
    }
    if (failure instanceof SocketTimeoutException) {
      return "it timed out";
    }
    if (failure instanceof ConnectException) {
      return "no connection could be made";
    }
    return failure instanceof ProtocolException
            || causes.stream().anyMatch(EOFException.class::isInstance)
        ? "it broke off"
        : String.valueOf(failure.getMessage());
  }
}

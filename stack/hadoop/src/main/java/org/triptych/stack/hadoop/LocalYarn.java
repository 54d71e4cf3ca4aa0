package org.triptych.stack.hadoop;

import java.io.Closeable;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.ipc.Server;
import org.apache.hadoop.security.token.SecretManager;
import org.apache.hadoop.security.token.TokenIdentifier;
import org.apache.hadoop.yarn.api.protocolrecords.AllocateResponse;
import org.apache.hadoop.yarn.api.protocolrecords.FinishApplicationMasterRequest;
import org.apache.hadoop.yarn.api.protocolrecords.FinishApplicationMasterResponse;
import org.apache.hadoop.yarn.api.protocolrecords.GetApplicationReportRequest;
import org.apache.hadoop.yarn.api.protocolrecords.GetApplicationReportResponse;
import org.apache.hadoop.yarn.api.protocolrecords.GetApplicationsResponse;
import org.apache.hadoop.yarn.api.protocolrecords.GetNewApplicationResponse;
import org.apache.hadoop.yarn.api.protocolrecords.KillApplicationRequest;
import org.apache.hadoop.yarn.api.protocolrecords.KillApplicationResponse;
import org.apache.hadoop.yarn.api.protocolrecords.RegisterApplicationMasterResponse;
import org.apache.hadoop.yarn.api.protocolrecords.SubmitApplicationRequest;
import org.apache.hadoop.yarn.api.protocolrecords.SubmitApplicationResponse;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.ApplicationSubmissionContext;
import org.apache.hadoop.yarn.api.records.FinalApplicationStatus;
import org.apache.hadoop.yarn.api.records.Resource;
import org.apache.hadoop.yarn.exceptions.ApplicationNotFoundException;
import org.apache.hadoop.yarn.ipc.YarnRPC;
import org.apache.hadoop.yarn.util.Records;
import org.jspecify.annotations.Nullable;

/** Answers the calls that Oozie and its launchers would send to YARN's resource manager. */
public final class LocalYarn extends YarnRPC {
  private static final long STARTED = System.currentTimeMillis();
  private static final AtomicInteger SEQUENCE = new AtomicInteger();
  private static final Map<ApplicationId, Launcher> LAUNCHERS = new ConcurrentHashMap<>();

  @Override
  @SuppressWarnings("rawtypes") // Hadoop declares the parameter raw, so an override must too.
  public Object getProxy(Class protocol, InetSocketAddress address, Configuration settings) {
    return Proxy.newProxyInstance(
        LocalYarn.class.getClassLoader(),
        new Class<?>[] {protocol, Closeable.class},
        (proxy, method, arguments) ->
            method.getDeclaringClass() == Object.class
                ? method.invoke(this, arguments)
                : answer(method, arguments, settings));
  }

  private static @Nullable Object answer(Method method, Object[] arguments, Configuration settings)
      throws IOException, ApplicationNotFoundException {
    return switch (method.getName()) {
      case "getNewApplication" ->
          GetNewApplicationResponse.newInstance(
              ApplicationId.newInstance(STARTED, SEQUENCE.incrementAndGet()),
              null,
              Resource.newInstance(Integer.MAX_VALUE, Integer.MAX_VALUE));
      case "submitApplication" -> {
        ApplicationSubmissionContext application =
            ((SubmitApplicationRequest) arguments[0]).getApplicationSubmissionContext();
        LAUNCHERS.put(
            application.getApplicationId(),
            Launcher.start(application, Path.of(settings.get("hadoop.tmp.dir"), "launchers")));
        yield SubmitApplicationResponse.newInstance();
      }
      case "getApplicationReport" ->
          GetApplicationReportResponse.newInstance(
              report(((GetApplicationReportRequest) arguments[0]).getApplicationId()));
      case "forceKillApplication" -> {
        launcher(((KillApplicationRequest) arguments[0]).getApplicationId()).kill();
        yield KillApplicationResponse.newInstance(true);
      }
      // A launcher's jobs run inside it, so there are never child applications.
      case "getApplications" -> GetApplicationsResponse.newInstance(List.of());
      case "registerApplicationMaster" ->
          Records.newRecord(RegisterApplicationMasterResponse.class);
      case "allocate" -> Records.newRecord(AllocateResponse.class);
      case "finishApplicationMaster" -> {
        Launcher.recordOutcome(
            ((FinishApplicationMasterRequest) arguments[0]).getFinalApplicationStatus());
        yield FinishApplicationMasterResponse.newInstance(true);
      }
      case "close" -> null;
      default -> throw new UnsupportedOperationException(method.getName() + " needs real YARN");
    };
  }

  /** A launcher from before a restart ended with the server that started it. */
  private static ApplicationReport report(ApplicationId id) throws IOException {
    Launcher launcher = LAUNCHERS.get(id);
    return launcher == null
        ? Launcher.report(id, FinalApplicationStatus.FAILED)
        : launcher.report();
  }

  private static Launcher launcher(ApplicationId id) throws ApplicationNotFoundException {
    Launcher launcher = LAUNCHERS.get(id);
    if (launcher == null) {
      throw new ApplicationNotFoundException(id.toString());
    }
    return launcher;
  }

  @Override
  public void stopProxy(Object proxy, Configuration settings) {
    // There is no connection to close.
  }

  @Override
  @SuppressWarnings("rawtypes") // As above.
  public Server getServer(
      Class protocol,
      Object instance,
      InetSocketAddress address,
      Configuration settings,
      SecretManager<? extends TokenIdentifier> secrets,
      int handlers,
      String portRange) {
    throw new UnsupportedOperationException("serving YARN calls needs real YARN");
  }
}

<service>
  <id>outfall</id>
  <name>Outfall</name>
  <description>The town's stormwater program</description>
  <env name="OUTFALL_HOME" value="%BASE%\data"/>
  <env name="OUTFALL_PUBLIC_URL" value="https://stormwater.example.org"/>
  <executable>%BASE%\program\Scripts\outfall.exe</executable>
  <arguments>serve</arguments>
  <serviceaccount>
    <domain>NT AUTHORITY</domain>
    <user>LocalService</user>
  </serviceaccount>
  <logpath>%BASE%\data\terminal</logpath>
  <onfailure action="restart" delay="10 sec"/>
  <stoptimeout>120sec</stoptimeout>
</service>

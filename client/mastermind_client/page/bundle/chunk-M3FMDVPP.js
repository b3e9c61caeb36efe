import{b as l,d as f,da as h,ea as g,f as d,y as u}from"./chunk-6D46QIBT.js";function r(t,e,o){let{title:n,lines:i,details:s}=e,m=new d,b=async c=>{m.close(),await(o==null?void 0:o(c))&&(r(t,e,o),g(c))},p=c=>{let w=()=>{var a;p(!c),(a=document.querySelector("dialog .sheet-body"))==null||a.scrollTo({top:0})},$=c?"Hide the details":"Show the details",v=l`
<div class="sheet-body" .style=${u(t)}>
<div class="page" tabindex="0" role="document">
${(c?s:i).map(a=>h(t,a,b))}
</div>
${s.length>0?l`<button @click=${w}>${$}</button>`:f}
</div>`;m.show(n,v)};p(!1)}async function q({label:t,warning:e}){let o=new d,n=!1,s=l`
<div class="sheet-body">
<p>${e}</p>
<div class="choices">
<button autofocus @click=${()=>o.close()}>Cancel</button>
<button class="danger" @click=${()=>{n=!0,o.close()}}>${t}</button>
</div>
</div>`;return o.show("Are you sure?",s),await o.closed,n}function z(t,e,o){return l`<button class="small" @click=${async()=>{let i=await t.press(o);i&&y(t,e,i[0])}}>${o.label}</button>`}function y({app:t,asker:e},o,{page:n,retry:i}){r(o,n,s=>t.play([{...i,turn:s,card:e.card}],e.connection))}export{r as a,q as b,z as c};

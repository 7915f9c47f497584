import{E as w,P as m,R as f,S as g,T as h,U as O,W as S,d as l,l as p,m as d,p as $,x as y}from"./app-IVJIBDF3.js";var x=99,N=120,R=[g("Neither"),{value:"advantage",text:"Advantage"},{value:"disadvantage",text:"Disadvantage"}],A=[{value:"opposed_by",text:"Opposes: both roll"},{value:"resisted_by",text:"Resists: their stat comes off"}],b=class{purpose="roll";modifier=0;edge=null;skill=null;target=null;way=A[0].value;assisted=!1;secret=!1;wholeParty=!1;reason="";constructor(e,s,a){this.table=e,this.by=s,this.stat=a,this.theirStat=this.stat,this.preview=new m(e),this.set({})}get numbers(){return this.table.view.characters[this.by]?.numbers}get check(){let{by:e,stat:s,edge:a,secret:i,target:o}=this,n=i?{}:{skill:this.skill,assisted:this.assisted&&!!this.numbers?.assists},r=o?{target:o,[this.way]:this.theirStat}:{};return{do:"check",by:e,stat:s,modifier:this.modifier,edge:a,secret:i,...n,...r}}get command(){let{by:e,stat:s,edge:a,reason:i,table:o}=this,n=this.modifier;if(this.purpose==="roll")return this.check;if(this.purpose==="grant")return{do:"grant",character:e,power:n,edge:a,reason:i};let r=Object.entries(o.view.characters).filter(([,{side:c,scene:u,defeated:C}])=>c==="players"&&u===o.view.table.active&&!C).map(([c])=>c);return{do:"ask-check",characters:this.wholeParty?r:[e],stat:s,modifier:n,edge:a,reason:i}}set(e){Object.assign(this,e),this.preview.ask({ask:"preview",command:this.check}),this.table.changed()}};function E({system:t,view:e},s){let a=w(e,s)?.stats,i=s in e.sheets;return t.stats.map(({key:o,label:n})=>({value:o,text:i?`${n} ${y(a?.[o]??0)}`:n}))}var G=t=>h("Stat",E(t.table,t.by),t.stat,e=>t.set({stat:e})),k=(t,e)=>[O(e,t.modifier,-x,x,s=>s!==null&&t.set({modifier:s})),h("Edge",R,t.edge,s=>t.set({edge:s}))];function P(t){let e=({target:s})=>{t.reason=s.value};return l`<label class="pair"
    >Reason<input type="text" maxlength=${N} .value=${t.reason} @input=${e}
  /></label>`}function D(t){let{table:e,by:s,target:a}=t,i=Object.entries(e.view.characters).filter(([n,{scene:r,defeated:c}])=>n!==s&&r===e.view.table.active&&!c).map(([n,{name:r}])=>({value:n,text:r}));if(!i.length&&!a)return"";let o=h("Against",[g("No one"),...i],a,n=>t.set({target:n}));return a?[o,h("How",A,t.way,n=>t.set({way:n})),h("With",E(e,a),t.theirStat,n=>t.set({theirStat:n}))]:o}function I(t){let{table:e,secret:s,assisted:a}=t,i=(w(e.view,t.by)?.skills??[]).filter(({kind:r})=>r==="stat"),o=[g("None"),...f(i.map(({name:r})=>r))],n=t.preview.reply;return l`${G(t)}
    ${i.length&&!s?h("Skill",o,t.skill,r=>t.set({skill:r})):""}
    ${k(t,"Modifier")} ${D(t)}
    <div class="row">
      ${t.numbers?.assists&&!s?d("Use Assist",a,()=>t.set({assisted:!a})):""}
      ${e.isGm?d("In secret",s,()=>t.set({secret:!s}),"Only you see it."):""}
    </div>
    ${S(n)}
    ${n?.cost?.map(({label:r,value:c})=>l`<p class="warn">Cost: ${c} ${r}</p>`)}
    ${n?.message?l`<p class="bad" role="alert">${n.message}</p>`:""}`}function j(t){let{table:e,by:s,wholeParty:a}=t,i=()=>e.send({do:"ask-check",characters:[s]});return l`${G(t)} ${k(t,"Modifier")} ${P(t)}
    <div class="row">
      ${d("The whole party",a,()=>t.set({wholeParty:!a}))}
      ${t.numbers?.asked?p("undo","Stop asking",i):""}
    </div>`}function M(t){let e=()=>t.table.send({do:"grant",character:t.by,clear:!0});return l`<p class="muted">It rides on the next roll, in a clash or a check.</p>
    ${k(t,"Power")} ${P(t)}
    <div class="row">
      ${t.numbers?.riders?.some(({granted:s})=>s)?p("undo","Take back grants",e):""}
    </div>`}var v={roll:{tab:"Roll a check",verb:"Roll",draw:I},ask:{tab:"Ask for one",verb:"Ask",draw:j},grant:{tab:"Grant a bonus",verb:"Grant",draw:M}};function T(t){let e=Object.keys(v);return l`<div class="row fill" role="group" aria-label="What to do">
    ${e.map(s=>d(v[s].tab,s===t.purpose,()=>t.set({purpose:s})))}
  </div>`}function F(t,e,s=t.system.stats[0].key){let a=new b(t,e,s),{rev:i}=t.view,o=t.onChange(()=>{i!==t.view.rev&&(i=t.view.rev,a.set(a.target&&!(a.target in t.view.characters)?{target:null}:{}))}),n=!1;async function r(u){u.preventDefault(),!n&&(n=!0,await t.send(a.command,c.close),n=!1)}let c=$({title:`Checks: ${t.nameOf(e)}`,table:t,onClose:o,body:({close:u})=>l`<form class="stack check-form" @submit=${r}>
        ${t.isGm?T(a):""} ${v[a.purpose].draw(a)}
        <div class="row end">
          ${p(null,"Cancel",u)}<button class="primary">${v[a.purpose].verb}</button>
        </div>
      </form>`})}export{F as openCheck};
